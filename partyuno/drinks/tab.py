"""What one player has been asked to drink. Only their own phone sees it."""

from collections.abc import Callable, Container, Iterable
from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinks.events import Drink, Share
from partyuno.drinks.pace import DARE, NOTHING, PACES, Allowance, Amount, OwnPace, PaceName, paced
from partyuno.uno.moves import SeatId

LAPSE_SECONDS = 3 * 60  # A drink leaves the phone after this long, even if nobody has tapped it away.
WATER_SECONDS = 20  # Water asks for no tap, so it leaves the phone by itself.
MOST_WAITING = 200

Pacer: TypeAlias = Literal["party", "own"]  # Whose pace it is.


class Asked(Struct, frozen=True):
    revision: int
    lapses_at: float
    drink: Drink
    amount: Amount  # What this player's own pace left of it.
    about_name: str | None  # Of the player whom it is about, unless that is the drinker.
    partner_name: str = ""  # Of a round's winner.
    starts_break: Pacer | None = None
    told_before: Amount = NOTHING  # For the same card, before it was corrected.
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
    must_choose: bool = False  # Their own pace, on the phone that they now have.

    def on_water_until(self, pace: PaceName, has_phone: bool) -> float:
        """The end of a water break that the table can see. With no phone, it sees their own too."""
        until = self.allowance.water_until if pace in PACES else 0
        return until if has_phone else max(until, self.own_break_ends)

    @property
    def own_break_ends(self) -> float:
        return self.own_allowance.water_until if self.own_pace in PACES else 0

    @cached_property
    def _unanswered(self) -> tuple[Asked, ...]:
        """A water call clears older drinks away, unless the same card also cost alcohol."""
        with_alcohol = {asked.revision for asked in self.recent if asked.amount.is_alcohol}
        calls = [
            asked for asked in self.recent if not (asked.amount.water and asked.revision in with_alcohol)
        ]
        since = max((asked.revision for asked in calls if asked.amount.water), default=0)
        return tuple([asked for asked in calls if asked.fate == "waiting" and asked.revision >= since])

    def waiting(self, now: float) -> tuple[Asked, ...]:
        """They stay until they are tapped away or lapse. The oldest is first."""
        return tuple([asked for asked in self._unanswered if asked.lapses_at > now])

    def share(self, seat: SeatId, wanted: Amount, pace: PaceName, now: float, has_phone: bool) -> Share:
        amount, allowance = paced(wanted, pace, self.allowance, now)
        if self.own_pace == "party":
            return Share(seat, amount, allowance, amount, allowance)
        own, own_allowance = paced(amount, self.own_pace, self.own_allowance, now)
        # With no phone, the dashboard is the only screen that can honour the choice.
        return Share(seat, amount if has_phone else own, allowance, own, own_allowance)

    def asked(
        self, drink: Drink, share: Share, name_of: Callable[[SeatId], str], revision: int, now: float
    ) -> "Tab":
        amount, kept = share.own_amount, self.recent[1 - MOST_WAITING :]
        while kept and kept[0].lapses_at <= now:
            kept = kept[1:]
        about = None if drink.about == share.seat else name_of(drink.about)
        partner = name_of(drink.partner) if drink.partner else ""
        told = share.told.own_amount if share.told else NOTHING
        lapses_at = now + (WATER_SECONDS if amount.water else LAPSE_SECONDS)
        asked = Asked(revision, lapses_at, drink, amount, about, partner, self._break_begun_by(share), told)
        is_old_news = share.told and amount.nothing
        # A call that costs nothing has a cause only if it is for losing a party game.
        was_on_stage = drink.amount == DARE or (drink.amount.nothing and drink.cause)
        if is_old_news or drink.amount.cards or was_on_stage:
            asked = replace(asked, fate="taken")  # The stage or the call says all that there is to say.
        whole = share.own_whole
        return replace(
            self,
            recent=(*kept, asked),
            allowance=share.allowance,
            own_allowance=share.own_allowance,
            sips=self.sips + whole.sips,
            finishes=self.finishes + whole.finish,
            shots=self.shots + whole.shots,
        )

    def _break_begun_by(self, share: Share) -> Pacer | None:
        if share.allowance.water_until > self.allowance.water_until:
            return "party"
        is_own = self.own_pace in PACES and share.own_allowance.water_until > self.own_allowance.water_until
        return "own" if is_own else None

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
            sips=self.sips - share.own_whole.sips,
            finishes=self.finishes - share.own_whole.finish,
            shots=self.shots - share.own_whole.shots,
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

    def without_waiting_drinks(self) -> "Tab":
        return replace(
            self, recent=tuple(asked for asked in self.recent if not asked.drink.amount.is_alcohol)
        )

    def cleared(self, revision: int) -> "Tab":
        """The totals go with the choice, since they would give it away."""
        return Tab("party", self.allowance, self.own_allowance, revision)

    def choosing(self, own_pace: OwnPace) -> "Tab":
        """A drink that is still on screen leaves it, since it was measured for the old choice."""
        return replace(self, recent=(), own_pace=own_pace, must_choose=False)


def _sips_in(drinks: Iterable[Asked]) -> int:
    return sum(asked.amount.sips for asked in drinks)
