"""What a set of rules will cost, before anyone starts drinking."""

from bisect import bisect_left
from collections import Counter, deque
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinks.overlay import drinkers
from partyuno.drinks.pace import FINISH_AS_SIPS, Allowance, Amount, paced
from partyuno.party.forecast import simulation
from partyuno.party.forecast.simulation import Evening, simulate
from partyuno.party.state.settings import Settings
from partyuno.uno.chance import Chance
from partyuno.uno.moves import SeatId
from partyuno.uno.table_kinds import TABLES

EVENINGS, HOURS = 6, 3
ML_A_SIP, ML_A_BEER = 22.5, 355
TOO_MUCH_WATER = 0.25

# Fifty rules for twenty players make millions of drinks, so then fewer players' nights are followed.
ENOUGH_ASKS = 40_000


class Figures(Struct):
    players: int
    pace: str
    minutes_per_round: float
    sips_per_hour: float
    finishes_per_hour: float
    most_sips_in_an_hour: int
    beers_per_hour: float
    water_share: float
    rules_to_switch_off: list[int]


class _Ask(Struct):
    at: float
    rule: int
    amount: Amount
    seats: Sequence[SeatId]


class _Intake(Struct):
    sips: int = 0
    finishes: int = 0
    wanted: int = 0
    most_in_an_hour: int = 0

    @property
    def water_share(self) -> float:
        return 1 - (self.sips + self.finishes * FINISH_AS_SIPS) / self.wanted if self.wanted else 0.0


def figures(settings: Settings, players: int, seed: int = 0) -> Figures:
    chance, seats = Chance.seeded(seed), tuple(map(str, range(players)))
    evenings = [simulate(seats, settings.rule_set.house_rules, HOURS, chance) for _ in range(EVENINGS)]
    seconds, rounds = sum(each.seconds for each in evenings), sum(each.rounds for each in evenings)
    nights, player_hours, asks = [], 0.0, 0
    for hours, night in _nights(evenings, settings, seats, chance):
        nights.append(night)
        player_hours += hours
        if (asks := asks + len(night)) > ENOUGH_ASKS:
            break
    intake = _intake(nights, settings.pace, without=[])
    switch_off = _rules_that_do_not_fit(nights, settings.pace, intake)
    return Figures(
        players=players,
        pace=settings.pace,
        minutes_per_round=round((seconds / rounds - simulation.SECONDS_BETWEEN_ROUNDS) / 60, 1),
        sips_per_hour=round(intake.sips / player_hours, 1),
        finishes_per_hour=round(intake.finishes / player_hours, 2),
        most_sips_in_an_hour=intake.most_in_an_hour,
        beers_per_hour=round((intake.sips * ML_A_SIP / ML_A_BEER + intake.finishes) / player_hours, 1),
        water_share=round(intake.water_share, 2),
        rules_to_switch_off=switch_off,
    )


def _nights(
    evenings: list[Evening], settings: Settings, seats: tuple[SeatId, ...], chance: Chance
) -> Iterator[tuple[float, list[_Ask]]]:
    """Each player's night in turn, as the rules would have it with no pace, and its length in hours."""
    for evening in evenings:
        asks = list(_asks(evening, settings, seats, chance))
        for seat in seats:
            yield evening.seconds / 3600, [ask for ask in asks if seat in ask.seats]


def _asks(evening: Evening, settings: Settings, seats: tuple[SeatId, ...], chance: Chance) -> Iterator[_Ask]:
    rules = {place: rule for place, rule in settings.drinking_rules_in_force().items() if not rule.is_dare}
    for at, moment in evening.moments:
        if not TABLES[settings.table].counts_cards:
            if moment.when == "card_played":
                continue
            moment = replace(moment, cards=None)
        for place, rule in rules.items():
            if amount := rule.amount_for(moment, place):
                if rule.who == "chosen":
                    yield _Ask(at, place, amount, [chance.one_of(drinkers("others", moment.seat, seats))])
                else:
                    yield _Ask(at, place, amount, drinkers(rule.who, moment.seat, seats))


def _intake(nights: list[list[_Ask]], pace: str, without: list[int]) -> _Intake:
    intake = _Intake()
    for night in nights:
        allowance, last_hour, in_last_hour = Allowance(), deque[tuple[float, int]](), 0
        for ask in night:
            if ask.rule in without:
                continue
            amount, allowance = paced(ask.amount, pace, allowance, ask.at)
            intake.wanted += ask.amount.sips or FINISH_AS_SIPS
            intake.finishes += amount.finish
            if amount.sips:
                intake.sips += amount.sips
                last_hour.append((ask.at, amount.sips))
                in_last_hour += amount.sips
                while last_hour[0][0] <= ask.at - 3600:
                    in_last_hour -= last_hour.popleft()[1]
                intake.most_in_an_hour = max(intake.most_in_an_hour, in_last_hour)
    return intake


def _rules_that_do_not_fit(nights: list[list[_Ask]], pace: str, intake: _Intake) -> list[int]:
    """The thirstiest rules, as few as make the rest fit. At least one rule is left."""
    thirst: Counter[int] = Counter()
    for ask in (ask for night in nights for ask in night):
        thirst[ask.rule] += ask.amount.sips or FINISH_AS_SIPS
    ranked = [place for place, _ in thirst.most_common()]
    if intake.water_share <= TOO_MUCH_WATER or len(ranked) < 2:
        return []

    def fits(dropped: int) -> bool:
        return _intake(nights, pace, ranked[:dropped]).water_share <= TOO_MUCH_WATER

    dropped = bisect_left(range(len(ranked)), True, lo=1, key=fits)
    return ranked[:dropped] if dropped < len(ranked) else []
