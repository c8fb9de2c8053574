"""When one move calls very many drinks, each player is told only their sum."""

from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace

from partyuno.drinks.events import Drink
from partyuno.drinks.pace import Amount
from partyuno.drinks.triggers import is_big
from partyuno.uno.moves import SeatId

MOST_SHARES_APART = 60  # Three rules for everyone, at the largest table.

Landing = tuple[Drink, Sequence[SeatId]]


def added_up(landings: Sequence[Landing]) -> Iterator[Landing]:
    """Only drinks for the same kind of moment, and that are announced alike, are added."""
    drinks_of: dict[tuple[Hashable, SeatId], list[Drink]] = {}
    for drink, seats in landings:
        paid_in = drink.amount.is_alcohol, bool(drink.amount.cards)
        kind = drink.when, drink.cause, drink.card, drink.heavy, is_big(drink), paid_in
        for seat in seats:
            drinks_of.setdefault((kind, seat), []).append(drink)
    seats_of: dict[Drink, list[SeatId]] = {}
    for (_, seat), drinks in drinks_of.items():
        seats_of.setdefault(_as_one(drinks), []).append(seat)
    return iter(seats_of.items())


def _as_one(drinks: list[Drink]) -> Drink:
    """A rule's own words often name its amount, so they go."""
    first, amounts = drinks[0], [drink.amount for drink in drinks]
    if len(drinks) == 1 or not (first.amount.is_alcohol or first.amount.cards):
        return replace(first, added_up=True)
    amount = Amount(
        sips=sum(each.sips for each in amounts),
        finish=any(each.finish for each in amounts),
        shots=sum(each.shots for each in amounts),
        cards=sum(each.cards for each in amounts),
    )
    return replace(first, amount=amount, text="", keeps_text=False, added_up=True)
