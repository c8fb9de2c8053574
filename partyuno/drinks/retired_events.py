"""Events of earlier paces. Stored parties hold them, so they are read, and then ignored."""

from partyuno.drinks.events import Drink, RuleId
from partyuno.stored import Stored
from partyuno.uno.events import Event
from partyuno.uno.moves import SeatId


class Rest(Stored, frozen=True, omit_defaults=True):
    rule: RuleId
    cards: str = ""


class Discount(Stored, frozen=True):
    rule: RuleId
    sips: int


class RoundPlanned(Event, frozen=True, tag="round_planned"):
    resting: tuple[Rest, ...] = ()
    discounts: tuple[Discount, ...] = ()


class RuleWoken(Event, frozen=True, tag="rule_woken"):
    id: RuleId
    woken: bool = True


class DropsFell(Event, frozen=True, tag="drops_fell"):
    drink: Drink
    changes: dict[SeatId, int]
    spared: tuple[SeatId, ...]


class GlassSized(Event, frozen=True, tag="glass_sized"):
    drops: int
