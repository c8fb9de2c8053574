"""Turns public events into drinks. It can't see a card in a hand, and it can't move one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct

from partyuno.drinks.events import Drink, DrinkCalled, PickOffered
from partyuno.drinks.pace import PaceName
from partyuno.drinks.rules import DrinkingRule
from partyuno.drinks.tab import Tab
from partyuno.drinks.triggers import Moment
from partyuno.uno.events import Event
from partyuno.uno.moves import SeatId


class Company(Struct, frozen=True):
    """Who is there, and what they have been asked so far."""

    circle: Sequence[SeatId]  # Those playing, clockwise.
    abstaining: frozenset[SeatId]  # Bots, and seats that a bot is minding.
    phoneless: frozenset[SeatId]
    tabs: Mapping[SeatId, Tab]

    def pickable_by(self, chooser: SeatId) -> list[SeatId]:
        return [seat for seat in self.circle if seat != chooser and seat not in self.abstaining]


def fired_by(moment: Moment, rules: Mapping[int, DrinkingRule]) -> Iterator[tuple[DrinkingRule, Drink]]:
    for place, rule in rules.items():
        if amount := rule.amount_for(moment, place):
            keeps_text = rule.is_for_blank or rule.when == "called_out"
            yield (
                rule,
                Drink(moment.when, moment.seat, amount, rule.text, keeps_text, moment.cause, moment.card),
            )


def assign(rule: DrinkingRule, drink: Drink, company: Company, pace: PaceName, now: float) -> list[Event]:
    if rule.who != "chosen":
        events = list(pour(drink, drinkers(rule.who, drink.about, company.circle), company, pace, now))
    else:
        events = [PickOffered(drink)] if company.pickable_by(drink.about) else []
    if not events and rule.is_for_blank and rule.text:
        events = [DrinkCalled(drink, ())]  # A blank's rule is shown even when it falls on a bot.
    return events


def pour(
    drink: Drink, seats: Iterable[SeatId], company: Company, pace: PaceName, now: float
) -> Iterator[Event]:
    shares = tuple(
        company.tabs[seat].share(seat, drink.amount, pace, now, has_phone=seat not in company.phoneless)
        for seat in seats
        if seat not in company.abstaining
    )
    if shares:
        yield DrinkCalled(drink, shares)


def drinkers(who: str, player: SeatId, circle: Sequence[SeatId]) -> Sequence[SeatId]:
    match who:
        case "everyone":
            return circle
        case "others":
            return [seat for seat in circle if seat != player]
        case "left" | "right" if player in circle:
            return [circle[(circle.index(player) + (1 if who == "left" else -1)) % len(circle)]]
        case "player":
            return [player]
    return []
