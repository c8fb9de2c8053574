"""Spends the players' allowances. Every sip passes through `Pacing.call`, so no rule can get round it."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinks import events as d
from partyuno.drinks.drinkers import Drinkers
from partyuno.drinks.events import Drink
from partyuno.drinks.hidden_drinks import asks_for_alcohol
from partyuno.drinks.pace import PaceName, listed_price
from partyuno.drinks.state import Drinks
from partyuno.drinks.triggers import is_big
from partyuno.uno.moves import SeatId


class Pacing(Struct, frozen=True):
    drinks: Drinks
    drinkers: Drinkers
    pace: PaceName
    now: float

    def call(self, drink: Drink, seats: Iterable[SeatId]) -> d.DrinkCalled:
        """Each player gets as much of the drink as they have room for, or else water."""
        return d.DrinkCalled(drink, tuple(self._share(drink, seat) for seat in seats))

    def is_spared(self, dare: Drink, seat: SeatId) -> bool:
        """A phone rewords a dare to drink in private. With no phone, the table has to be told of water."""
        return (
            seat in self.drinkers.phoneless
            and self.drinks.tabs[seat].own_pace == "no_alcohol"
            and asks_for_alcohol(dare.text)
        )

    def _share(self, drink: Drink, seat: SeatId) -> d.Share:
        """A heavy hit may use the room that is kept for big moments, but never costs more than is listed."""
        wanted = listed_price(drink.amount, self.pace, is_big(drink))
        big, has_phone = is_big(drink) or drink.heavy, seat not in self.drinkers.phoneless
        share = self.drinks.tabs[seat].share(seat, wanted, self.pace, self.now, big, has_phone)
        return replace(share, cut=True) if wanted.paced_sips < drink.amount.paced_sips else share
