"""What a set of rules will cost, before anyone starts drinking."""

from bisect import bisect_left

from msgspec import Struct

from partyuno.drinks.company import Company
from partyuno.drinks.pace import PaceName
from partyuno.party.forecast import simulation
from partyuno.party.forecast.pouring import Firing, Intake, firings, pour
from partyuno.party.forecast.simulation import simulate
from partyuno.party.state.settings import Settings
from partyuno.uno.chance import Chance

EVENINGS, HOURS = 6, 3
ML_A_SIP, ML_A_BEER = 22.5, 355
TOO_MUCH_WATER = 0.25

# Fifty rules for twenty players make millions of drinks, so then fewer players' nights are followed.
ENOUGH_SHARES = 40_000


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


def figures(settings: Settings, players: int, seed: int = 0) -> Figures:
    chance, seats = Chance.seeded(seed), tuple(map(str, range(players)))
    evenings = [simulate(seats, settings.rule_set.house_rules, HOURS, chance) for _ in range(EVENINGS)]
    seconds, rounds = sum(each.seconds for each in evenings), sum(each.rounds for each in evenings)
    intake, poured, player_hours = Intake(), [], 0.0
    for evening in evenings:
        fired = list(firings(evening, settings))
        followed = seats[: max(1, ENOUGH_SHARES // max(1, len(fired)))]
        company = Company(seats, abstaining=frozenset(seats) - set(followed))
        pour(fired, company, settings.pace, chance, intake)
        poured.append((fired, company))
        player_hours += len(followed) * evening.seconds / 3600
        if max(intake.shares, len(fired)) > ENOUGH_SHARES:
            break
    return Figures(
        players=players,
        pace=settings.pace,
        minutes_per_round=round((seconds / rounds - simulation.SECONDS_BETWEEN_ROUNDS) / 60, 1),
        sips_per_hour=round(intake.sips / player_hours, 1),
        finishes_per_hour=round(intake.finishes / player_hours, 2),
        most_sips_in_an_hour=intake.most_in_an_hour,
        beers_per_hour=round((intake.sips * ML_A_SIP / ML_A_BEER + intake.finishes) / player_hours, 1),
        water_share=round(intake.water_share, 2),
        rules_to_switch_off=_rules_that_do_not_fit(poured, settings.pace, intake, chance),
    )


def _rules_that_do_not_fit(
    poured: list[tuple[list[Firing], Company]], pace: PaceName, intake: Intake, chance: Chance
) -> list[int]:
    """The thirstiest rules, as few as make the rest fit. At least one rule is left."""
    ranked = [place for place, _ in intake.wanted.most_common() if place is not None]
    if intake.water_share <= TOO_MUCH_WATER or len(ranked) < 2:
        return []

    def fits(dropped: int) -> bool:
        rest, kept = Intake(), set(ranked[dropped:])
        for fired, company in poured:
            pour((each for each in fired if each.drink.rule in kept), company, pace, chance, rest)
        return rest.water_share <= TOO_MUCH_WATER

    dropped = bisect_left(range(len(ranked)), True, lo=1, key=fits)
    return ranked[:dropped] if dropped < len(ranked) else []
