"""What one player has been asked to drink. Only their own phone sees it."""

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinks.events import Drink, Share
from partyuno.drinks.pace import DARE, WATER, Allowance, Amount, OwnPace, PaceName, Tone, paced
from partyuno.uno.moves import SeatId

RECENT_DRINKS = 6


class Asked(Struct, frozen=True):
    revision: int
    amount: Amount
    why: str
    words: str
    passed: bool = False


class OwnDrink(Struct, frozen=True):
    revision: int
    tone: Tone
    amount: str
    why: str
    words: str
    passed: bool


class Tab(Struct, frozen=True):
    own_pace: OwnPace = "party"
    allowance: Allowance = Allowance()
    own_allowance: Allowance = Allowance()
    sips: int = 0
    finishes: int = 0
    passed_sips: int = 0
    recent: tuple[Asked, ...] = ()
    on_screen: OwnDrink | None = None

    def share(self, seat: SeatId, written: Amount, pace: PaceName, now: float, has_phone: bool) -> Share:
        amount, allowance = paced(written, pace, self.allowance, now)
        if self.own_pace == "party":
            return Share(seat, amount, allowance, amount, allowance)
        own, own_allowance = paced(amount, self.own_pace, self.own_allowance, now)
        # With no phone, the dashboard is the only screen that can honour the choice.
        return Share(seat, amount if has_phone else own, allowance, own, own_allowance)

    def asked(self, drink: Drink, share: Share, about: str, revision: int) -> "Tab":
        """`about` is the name of the player whom the drink is about."""
        amount, why = share.own_amount, f"{about} {drink.why}"
        if drink.about == share.seat:
            why = f"You {drink.why}".replace("You was ", "You were ")
        kept = [one for one in self.recent if one.revision == revision or one in self.recent[-RECENT_DRINKS:]]
        return self._with_recent(
            (*kept, Asked(revision, amount, why, words_for(drink, amount))),
            allowance=share.allowance,
            own_allowance=share.own_allowance,
            sips=self.sips + amount.sips,
            finishes=self.finishes + amount.finish,
        )

    def withdrawn(self, share: Share, revision: int) -> "Tab":
        """The allowance stays spent: by the time of an undo, the drink may have been drunk."""
        passed = sum(
            asked.amount.sips for asked in self.recent if asked.revision == revision and asked.passed
        )
        return self._with_recent(
            tuple(asked for asked in self.recent if asked.revision != revision),
            sips=self.sips - share.own_amount.sips,
            finishes=self.finishes - share.own_amount.finish,
            passed_sips=self.passed_sips - passed,
        )

    def passing(self) -> "Tab":
        burst = _last_burst(self.recent)
        return self._with_recent(
            tuple(replace(asked, passed=True) if asked in burst else asked for asked in self.recent),
            passed_sips=self.passed_sips + sum(asked.amount.sips for asked in burst),
        )

    def choosing(self, own_pace: OwnPace) -> "Tab":
        """A drink that is still on screen leaves it, since it was measured for the old choice."""
        return self._with_recent((), own_pace=own_pace)

    def _with_recent(self, recent: tuple[Asked, ...], **changes: object) -> "Tab":
        return replace(
            self, recent=recent, on_screen=_worded(_last_burst(recent)) if recent else None, **changes
        )


def _last_burst(recent: tuple[Asked, ...]) -> list[Asked]:
    """Drinks with one cause are shown, and passed, as one."""
    return [asked for asked in recent if asked.revision == recent[-1].revision]


def _worded(burst: list[Asked]) -> OwnDrink:
    amount = total([asked.amount for asked in burst])
    why = " · ".join(dict.fromkeys(asked.why for asked in burst))
    words = " · ".join(dict.fromkeys(asked.words for asked in burst if asked.words))
    return OwnDrink(burst[-1].revision, amount.tone, amount.worded(), why, words, burst[-1].passed)


def total(amounts: list[Amount]) -> Amount:
    if any(amount.finish for amount in amounts):
        return Amount(finish=True)
    if sips := sum(amount.sips for amount in amounts):
        return Amount(sips)
    return WATER if WATER in amounts else DARE


def words_for(drink: Drink, amount: Amount) -> str:
    """A rule's own words often name its amount ("Shotgun a beer"), so a cut drink goes without them."""
    return drink.text if amount == drink.amount or drink.keeps_text else ""
