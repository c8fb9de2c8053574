"""A simulated evening's drinks, called by the same code as a real party's."""

from collections import defaultdict, deque
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinking_rules.obstacles import Setup, can_fire
from partyuno.drinking_rules.overlay import Overlay, fired_by
from partyuno.drinking_rules.rule import DrinkingRule
from partyuno.drinks import events as d
from partyuno.drinks.events import Drink, RuleId
from partyuno.drinks.pacing import Pacing
from partyuno.drinks.payers import Payers
from partyuno.drinks.prompts import SIDES
from partyuno.drinks.state import Drinks, Stamp
from partyuno.drinks.triggers import AT_ROUNDS_END, Moment
from partyuno.party.forecast.simulation import Evening, SimulatedRound
from partyuno.party.state.settings import Settings
from partyuno.uno.chance import Chance
from partyuno.uno.events import Event, Events
from partyuno.uno.moves import SeatId
from partyuno.uno.table_kinds import TABLES

_RACE_TIMES = [str(milliseconds) for milliseconds in range(400, 2000)]

Rules = dict[RuleId, DrinkingRule]


class Intake(Struct):
    shares: int = 0
    sips: int = 0
    finishes: int = 0
    shots: int = 0
    most_in_an_hour: int = 0
    written: float = 0  # Sips, with a whole drink as those that a pace would make of it.
    asked: int = 0  # Likewise.
    calls: int = 0
    water_calls: int = 0
    seconds_on_water: float = 0

    def note(self, event: Event) -> None:
        if isinstance(event, d.DrinkCalled):
            self.shares += len(event.shares)
            for amount, seats in event.by_amount().items():
                self.calls += 1
                self.water_calls += amount.water
                self.sips += len(seats) * amount.sips
                self.finishes += len(seats) * amount.finish
                self.shots += len(seats) * amount.shots
                self.asked += len(seats) * amount.paced_sips


def drinking_rules(settings: Settings, players: int) -> Rules:
    """With no party to give ids, a rule's id is its place."""
    setup = Setup(settings.table, settings.rule_set.house_rules, players)
    return {
        id: rule
        for id, rule in settings.drinking_rules_in_force().items()
        if rule.calls_a_drink and can_fire(rule, setup)
    }


def firings(round: SimulatedRound, settings: Settings, rules: Rules) -> Iterator[tuple[DrinkingRule, Drink]]:
    return (each for _, moment in _heard(round, settings) for each in fired_by(moment, rules))


def written_sips(rule: DrinkingRule, drink: Drink, players: int) -> float:
    """What a drink would cost the average player with no pace."""
    return drink.amount.paced_sips * rule.drinkers_among(players) / players


def call_drinks(
    evening: Evening, settings: Settings, drinkers: Payers, chance: Chance, intake: Intake
) -> None:
    """Adds one evening to the intake."""
    drinks, rules, pace = Drinks(), drinking_rules(settings, len(drinkers.circle)), settings.pace
    for seat in drinkers.circle:
        drinks.seat(seat)
    hours, revision = defaultdict[SeatId, _LastHour](_LastHour), 0
    for round in evening.rounds:
        for at, moment in _heard(round, settings):
            for rule, drink in fired_by(moment, rules):
                stamp = Stamp(revision := revision + 1, at, name_of=str)
                overlay = Overlay(Pacing(drinks, drinkers, pace, at), chance, has_stage=False)
                for event in _events(overlay, rule, drink):
                    drinks.apply(event, stamp)
                    intake.note(event)
                    for share in event.shares if isinstance(event, d.DrinkCalled) else ():
                        in_an_hour = hours[share.seat].add(at, share.amount.sips)
                        intake.most_in_an_hour = max(intake.most_in_an_hour, in_an_hour)
                        if share.amount.sips and share.allowance.water_until:
                            intake.seconds_on_water += min(share.allowance.water_until, evening.seconds) - at


def _heard(round: SimulatedRound, settings: Settings) -> Iterator[tuple[float, Moment]]:
    counts_cards = TABLES[settings.table].counts_cards
    for at, moment in round.moments:
        yield at, moment if counts_cards or moment.when not in AT_ROUNDS_END else replace(moment, cards=None)


def _events(overlay: Overlay, rule: DrinkingRule, drink: Drink) -> Events:
    """Prompts are answered at once."""
    pacing = overlay.pacing
    yield from overlay.assign(rule, drink)
    for prompt in pacing.drinks.prompts:
        everyone = Payers(pacing.drinkers.circle)  # Also those whose intake isn't followed.
        for seat in prompt.waiting_for:
            answers = prompt.form.targets(everyone, seat) or (
                SIDES if prompt.kind == "minority" else _RACE_TIMES
            )
            yield from overlay.answer(prompt.number, seat, overlay.chance.one_of(answers))


class _LastHour:
    def __init__(self) -> None:
        self._drinks = deque[tuple[float, int]]()
        self._sips = 0

    def add(self, at: float, sips: int) -> int:
        self._drinks.append((at, sips))
        self._sips += sips
        while self._drinks[0][0] <= at - 3600:
            self._sips -= self._drinks.popleft()[1]
        return self._sips
