"""Events that matter only to drinking. Tags and field names are the stored format."""

from typing import TypeAlias

from msgspec.structs import force_setattr

from partyuno.drinks.causes import PHRASES, Cause
from partyuno.drinks.pace import Allowance, Amount
from partyuno.stored import Stored
from partyuno.uno.cards import Card
from partyuno.uno.events import Event
from partyuno.uno.moves import SeatId


class RulesAsked(Event, frozen=True, tag="rules_asked"):
    seat: SeatId


class RuleBroken(Event, frozen=True, tag="called_out"):
    seat: SeatId
    rule: int  # Its place among the drinking rules of the time.
    text: str


class Share(Stored, frozen=True):
    """One drinker's part of a drink, and what it left of their allowances. The `own` half is private."""

    seat: SeatId
    amount: Amount
    allowance: Allowance
    own_amount: Amount
    own_allowance: Allowance


class Drink(Stored, frozen=True, omit_defaults=True):
    """What a rule asked for, before any pace."""

    when: str
    about: SeatId
    amount: Amount
    text: str
    keeps_text: bool  # The text says what the call-out or the card is, rather than how much to drink.
    cause: Cause | None = None
    card: Card | None = None
    why: str = ""  # Only ever read. The first release stored this phrase in place of a cause and a card.

    def __post_init__(self) -> None:
        if self.why:
            cause, card = PHRASES.get(self.why, (None, None))
            for name, value in (("cause", cause), ("card", card), ("why", "")):
                force_setattr(self, name, value)


class DrinkCalled(Event, frozen=True, tag="drink_called"):
    drink: Drink
    shares: tuple[Share, ...]


class PickOffered(Event, frozen=True, tag="pick_offered"):
    """`drink.about` may give this drink to someone."""

    drink: Drink


DrinksEvent: TypeAlias = RulesAsked | RuleBroken | DrinkCalled | PickOffered
