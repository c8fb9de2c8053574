"""What one player has been asked to drink. Only their own phone sees it."""

from collections.abc import Callable, Container, Iterable
from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinks.events import Drink, Share
from partyuno.drinks.pace import PACES, Allowance, Amount, OwnPace, PaceName, paced
from partyuno.uno.moves import SeatId

LAPSE_SECONDS = 3 * 60  # Nobody comes back to a debt.
MOST_WAITING = 200

CutBy: TypeAlias = Literal["party", "own", None]  # Whose pace had no room for the whole drink.


class Asked(Struct, frozen=True):
    revision: int
    lapses_at: float
    drink: Drink
    amount: Amount  # What this player's own pace left of it.
    about_name: str | None  # Of the player whom it is about, unless that is the drinker.
    partner_name: str = ""  # Of a round's winner.
    cut_by: CutBy = None
    fate: Literal["waiting", "taken", "passed"] = "waiting"


class Tab(Struct, frozen=True, dict=True):
    own_pace: OwnPace = "party"
    allowance: Allowance = Allowance()
    own_allowance: Allowance = Allowance()
    private_since: int = 0  # The revision at which what is private in it was last cleared.
    sips: int = 0
    finishes: int = 0
    shots: int = 0
    passed_sips: int = 0
    recent: tuple[Asked, ...] = ()
    passes: tuple[Asked, ...] = ()  # For an undo, which can come long after a drink has left the screen.
    had_water: bool = False  # The party's allowance had no room for their latest drink. This alone is public.

    def on_water_until(self, pace: PaceName) -> float:
        return PACES[pace].room_again_at(self.allowance) if self.had_water and pace in PACES else 0

    @cached_property
    def _unanswered(self) -> tuple[Asked, ...]:
        return tuple([asked for asked in self.recent if asked.fate == "waiting"])

    def waiting(self, now: float) -> tuple[Asked, ...]:
        """They add up until they are tapped away. The oldest is first, and the first to lapse."""
        waiting = self._unanswered
        if waiting and waiting[0].lapses_at <= now:
            return tuple([asked for asked in waiting if asked.lapses_at > now])
        return waiting

    def share(
        self, seat: SeatId, wanted: Amount, pace: PaceName, now: float, big: bool, has_phone: bool
    ) -> Share:
        amount, allowance = paced(wanted, pace, self.allowance, now, big)
        cut = amount.paced_sips < wanted.paced_sips
        if self.own_pace == "party":
            return Share(seat, amount, allowance, amount, allowance, cut)
        own, own_allowance = paced(amount, self.own_pace, self.own_allowance, now, big)
        # With no phone, the dashboard is the only screen that can honour the choice.
        return Share(seat, amount if has_phone else own, allowance, own, own_allowance, cut)

    def asked(
        self, drink: Drink, share: Share, name_of: Callable[[SeatId], str], revision: int, now: float
    ) -> "Tab":
        amount, kept = share.own_amount, self.recent[1 - MOST_WAITING :]
        while kept and kept[0].lapses_at <= now:
            kept = kept[1:]
        about = None if drink.about == share.seat else name_of(drink.about)
        partner = name_of(drink.partner) if drink.partner else ""
        asked = Asked(
            revision, now + LAPSE_SECONDS, drink, amount, about, partner, self._cut_by(drink, share)
        )
        if drink.amount.cards or (drink.is_told_on_stage and not drink.amount.is_alcohol):
            asked = replace(asked, fate="taken")  # The stage or the call says all that there is to say.
        spent_nothing = share.allowance == self.allowance
        return replace(
            self,
            recent=(*kept, asked),
            allowance=share.allowance,
            own_allowance=share.own_allowance,
            sips=self.sips + amount.sips,
            finishes=self.finishes + amount.finish,
            shots=self.shots + amount.shots,
            had_water=(share.cut and spent_nothing) if drink.amount.is_alcohol else self.had_water,
        )

    def _cut_by(self, drink: Drink, share: Share) -> CutBy:
        if self.own_pace == "no_alcohol" or share.own_amount.paced_sips == drink.amount.paced_sips:
            return None
        return "party" if share.cut and share.own_amount == share.amount else "own"

    def withdrawn(self, drink: Drink, share: Share, revision: int) -> "Tab":
        """The allowance stays spent: by the time of an undo, the drink may have been drunk."""
        if revision < self.private_since:
            return self

        def others(drinks: tuple[Asked, ...]) -> tuple[Asked, ...]:
            return tuple(asked for asked in drinks if (asked.revision, asked.drink) != (revision, drink))

        passes = others(self.passes)
        return replace(
            self,
            recent=others(self.recent),
            passes=passes,
            sips=self.sips - share.own_amount.sips,
            finishes=self.finishes - share.own_amount.finish,
            shots=self.shots - share.own_amount.shots,
            passed_sips=self.passed_sips - _sips_in(self.passes) + _sips_in(passes),
        )

    def marked(self, revisions: Container[int], fate: Literal["taken", "passed"]) -> "Tab":
        these = [asked for asked in self.recent if asked.revision in revisions and asked.fate == "waiting"]
        passed = these if fate == "passed" else []
        return replace(
            self,
            recent=tuple(replace(asked, fate=fate) if asked in these else asked for asked in self.recent),
            passes=(*self.passes, *passed)[-MOST_WAITING:],
            passed_sips=self.passed_sips + _sips_in(passed),
        )

    def cleared(self, revision: int) -> "Tab":
        """The totals go with the choice, since they would give it away."""
        return Tab("party", self.allowance, self.own_allowance, revision, had_water=self.had_water)

    def choosing(self, own_pace: OwnPace) -> "Tab":
        """A drink that is still on screen leaves it, since it was measured for the old choice."""
        return replace(self, recent=(), own_pace=own_pace)


def _sips_in(drinks: Iterable[Asked]) -> int:
    return sum(asked.amount.sips for asked in drinks)
