"""How a pace spends the allowance. Every sip passes through `_call`, so no kind of rule can get round it."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinks import events as d
from partyuno.drinks.company import Company
from partyuno.drinks.events import MIDDLE, Drink
from partyuno.drinks.pace import PACES, WATER, Amount, Pace, PaceName
from partyuno.drinks.state import Drinks
from partyuno.drinks.triggers import is_big
from partyuno.uno.events import Events
from partyuno.uno.moves import SeatId


class Bar(Struct, frozen=True):
    """As at a table, each event is applied to `drinks` before the method that yielded it resumes."""

    drinks: Drinks
    company: Company
    pace: PaceName
    now: float

    def pour(self, drink: Drink, seats: Iterable[SeatId], together: bool = False) -> Events:
        """`together` is for a drink for everyone, which is the same amount for all."""
        if not (drinkers := self.company.drinkers_among(seats)):
            return
        pace, amount = PACES.get(self.pace), drink.amount
        if pace and amount.is_alcohol and not is_big(drink):
            yield from self._fit_the_glass(pace)
            yield from (
                self._fill_the_middle(drink, drinkers, pace) if together else self._fill(drink, drinkers)
            )
            return
        if pace and amount.is_alcohol and together:
            sips = min(amount.paced_sips, self._room_of_all(drinkers, pace, big=True))
            amount = Amount(sips) if sips else WATER
        yield self._call(drink, dict.fromkeys(drinkers, amount))

    def empty_the_middle(self) -> Events:
        """A full glass there waits until everyone has room."""
        glasses, pace = self.drinks.glasses, PACES.get(self.pace)
        drinkers = self.company.drinkers_among(self.company.circle)
        if pace and glasses.in_the_middle and drinkers and self._room_of_all(drinkers, pace, big=False):
            drink = replace(glasses.in_the_middle, cause="middle")
            yield d.DropsFell(drink, {MIDDLE: -glasses.size}, spared=())
            yield self._call(drink, dict.fromkeys(drinkers, Amount(1)))

    def _fit_the_glass(self, pace: Pace) -> Events:
        glasses, drinkers = self.drinks.glasses, self.company.drinkers_among(self.company.circle)
        if not (drinkers and glasses.may_resize(self.now)):
            return
        spent = [pace.spent(self.drinks.tabs[seat].allowance, self.now) for seat in drinkers]
        # Rounded, since the refill begins with the first sip and would otherwise put this off by one.
        if glasses.size > 1 or round(max(spent)) >= pace.holds / 3:
            size = self.drinks.thirst.after(self.now).glass_that_fits(pace, spent)
            if size != glasses.size:
                yield d.GlassSized(size)

    def _fill(self, drink: Drink, drinkers: list[SeatId]) -> Events:
        glasses, drops = self.drinks.glasses, drink.amount.sips
        full = {seat: (glasses.level(seat) + drops) // glasses.size for seat in drinkers}
        if glasses.size > 1:
            changes = {seat: drops - full[seat] * glasses.size for seat in drinkers}
            yield d.DropsFell(drink, changes, spared=tuple(seat for seat in drinkers if not full[seat]))
        if amounts := {seat: Amount(sips) for seat, sips in full.items() if sips}:
            yield self._call(drink, amounts)

    def _fill_the_middle(self, drink: Drink, drinkers: list[SeatId], pace: Pace) -> Events:
        size, before = self.drinks.glasses.size, self.drinks.glasses.level(MIDDLE)
        full, left = divmod(before + drink.amount.sips, size)
        sips = min(full, self._room_of_all(drinkers, pace, big=False))
        if full and not sips:
            left = size  # It overflows rather than adding up, so that nothing is owed later.
        if left != before or not sips:
            yield d.DropsFell(drink, {MIDDLE: left - before}, spared=() if sips else tuple(drinkers))
        if sips:
            yield self._call(drink, dict.fromkeys(drinkers, Amount(sips)))

    def _room_of_all(self, drinkers: list[SeatId], pace: Pace, big: bool) -> int:
        """By the party's allowance alone, since a private choice must hold up nobody."""
        return min(pace.room(self.drinks.tabs[seat].allowance, self.now, big) for seat in drinkers)

    def _call(self, drink: Drink, amounts: Mapping[SeatId, Amount]) -> d.DrinkCalled:
        tabs, big, phoneless = self.drinks.tabs, is_big(drink), self.company.phoneless
        shares = (
            tabs[seat].share(seat, amount, self.pace, self.now, big, has_phone=seat not in phoneless)
            for seat, amount in amounts.items()
        )
        return d.DrinkCalled(drink, tuple(shares))
