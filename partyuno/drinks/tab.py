"""What one player has been asked to drink. Only their own phone sees it."""

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinks.events import Drink, Share
from partyuno.drinks.pace import Allowance, Amount, OwnPace, PaceName, paced
from partyuno.uno.moves import SeatId

RECENT_DRINKS = 6


class Asked(Struct, frozen=True):
    revision: int
    drink: Drink
    amount: Amount  # What this player's own pace left of it.
    about_name: str | None  # Of the player whom it is about, unless that is the drinker.
    passed: bool = False


class Tab(Struct, frozen=True, dict=True):
    own_pace: OwnPace = "party"
    allowance: Allowance = Allowance()
    own_allowance: Allowance = Allowance()
    sips: int = 0
    finishes: int = 0
    shots: int = 0
    passed_sips: int = 0
    recent: tuple[Asked, ...] = ()

    @property
    def last_burst(self) -> list[Asked]:
        """Drinks with one cause are shown, and passed, as one."""
        return [asked for asked in self.recent if asked.revision == self.recent[-1].revision]

    def share(self, seat: SeatId, written: Amount, pace: PaceName, now: float, has_phone: bool) -> Share:
        amount, allowance = paced(written, pace, self.allowance, now)
        if self.own_pace == "party":
            return Share(seat, amount, allowance, amount, allowance)
        own, own_allowance = paced(amount, self.own_pace, self.own_allowance, now)
        # With no phone, the dashboard is the only screen that can honour the choice.
        return Share(seat, amount if has_phone else own, allowance, own, own_allowance)

    def asked(self, drink: Drink, share: Share, about_name: str, revision: int) -> "Tab":
        amount, older = share.own_amount, self.recent[:-RECENT_DRINKS]
        kept = (*(one for one in older if one.revision == revision), *self.recent[-RECENT_DRINKS:])
        return replace(
            self,
            recent=(*kept, Asked(revision, drink, amount, None if drink.about == share.seat else about_name)),
            allowance=share.allowance,
            own_allowance=share.own_allowance,
            sips=self.sips + amount.sips,
            finishes=self.finishes + amount.finish,
            shots=self.shots + amount.shots,
        )

    def withdrawn(self, share: Share, revision: int) -> "Tab":
        """The allowance stays spent: by the time of an undo, the drink may have been drunk."""
        passed = sum(
            asked.amount.sips for asked in self.recent if asked.revision == revision and asked.passed
        )
        return replace(
            self,
            recent=tuple(asked for asked in self.recent if asked.revision != revision),
            sips=self.sips - share.own_amount.sips,
            finishes=self.finishes - share.own_amount.finish,
            shots=self.shots - share.own_amount.shots,
            passed_sips=self.passed_sips - passed,
        )

    def passing(self) -> "Tab":
        burst = self.last_burst
        return replace(
            self,
            recent=tuple(replace(asked, passed=True) if asked in burst else asked for asked in self.recent),
            passed_sips=self.passed_sips + sum(asked.amount.sips for asked in burst),
        )

    def choosing(self, own_pace: OwnPace) -> "Tab":
        """A drink that is still on screen leaves it, since it was measured for the old choice."""
        return replace(self, recent=(), own_pace=own_pace)
