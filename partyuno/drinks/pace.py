"""How fast a player may be asked to drink. No pace is a safe amount."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from partyuno.stored import Stored

PaceName: TypeAlias = Literal["easy", "steady", "as_written"]
OwnPace: TypeAlias = Literal["party", "steady", "easy", "no_alcohol"]  # The strictest is last.
Tone: TypeAlias = Literal["sips", "finish", "shots", "water", "cards", "dare", "nothing"]

FINISH_AS_SIPS, SHOT_AS_SIPS = 3, 2


class Amount(Stored, frozen=True, omit_defaults=True):
    """Sips, a finish, shots, a water break, cards to draw, or with none of them a dare."""

    sips: int = 0
    finish: bool = False
    water: bool = False
    shots: int = 0
    nothing: bool = False  # Being named is all there is to it.
    cards: int = 0

    @property
    def is_alcohol(self) -> bool:
        return bool(self.sips or self.finish or self.shots)

    @property
    def is_whole_drink(self) -> bool:
        return bool(self.finish or self.shots)

    @property
    def paced_sips(self) -> int:
        """What a pace would make of it, given room."""
        return self.sips + self.finish * FINISH_AS_SIPS + self.shots * SHOT_AS_SIPS

    @property
    def tone(self) -> Tone:
        if self.is_whole_drink:
            return "shots" if self.shots else "finish"
        if self.cards:
            return "cards"
        return "sips" if self.sips else "water" if self.water else "nothing" if self.nothing else "dare"


DARE, WATER, NOTHING = Amount(), Amount(water=True), Amount(nothing=True)


class Allowance(Stored, frozen=True, omit_defaults=True):
    """Kept as what is spent, not what is left, so that changing pace back and forth refills nothing."""

    spent: float = 0.0
    at: float = 0.0
    as_written: bool = False  # Spent with no limit, so it empties a pace's allowance but leaves no debt.


class Pace(Struct, frozen=True):
    holds: int
    seconds_a_sip: int

    @property
    def refill_an_hour(self) -> int:
        return 3600 // self.seconds_a_sip

    @property
    def most_in_an_hour(self) -> int:
        return self.holds + self.refill_an_hour

    def most_at_once(self, big: bool) -> int:
        """Small drinks leave the last third for big moments and heavy hits."""
        return self.holds if big else self.holds * 2 // 3

    def spent(self, allowance: Allowance, now: float) -> float:
        spent = min(allowance.spent, self.holds) if allowance.as_written else allowance.spent
        return max(0.0, spent - max(0.0, now - allowance.at) / self.seconds_a_sip)

    def room(self, allowance: Allowance, now: float, big: bool) -> int:
        return max(0, int(self.most_at_once(big) - self.spent(allowance, now)))

    def room_again_at(self, allowance: Allowance) -> float:
        """When there is room for one sip of a small drink."""
        too_much = self.spent(allowance, allowance.at) - (self.most_at_once(big=False) - 1)
        return allowance.at + too_much * self.seconds_a_sip

    def cut(self, amount: Amount, allowance: Allowance, now: float, big: bool) -> tuple[Amount, Allowance]:
        """What can be asked of this amount now, and the allowance afterwards."""
        if not (sips := min(amount.paced_sips, self.room(allowance, now, big))):
            return WATER, allowance
        return Amount(sips), Allowance(self.spent(allowance, now) + sips, max(now, allowance.at))


PACES = {"easy": Pace(holds=6, seconds_a_sip=300), "steady": Pace(holds=12, seconds_a_sip=150)}
PACE_NAMES: tuple[PaceName, ...] = get_args(PaceName)


def stricter(one: OwnPace, other: OwnPace) -> OwnPace:
    return max(one, other, key=get_args(OwnPace).index)


def listed_price(amount: Amount, pace: PaceName, big: bool) -> Amount:
    """What is asked of a player whose allowance is full. Every screen lists a rule at this price."""
    if pace not in PACES or not amount.is_alcohol:
        return amount
    return Amount(min(amount.paced_sips, PACES[pace].most_at_once(big)))


def paced(amount: Amount, pace: str, allowance: Allowance, now: float, big: bool) -> tuple[Amount, Allowance]:
    if not amount.is_alcohol:
        return amount, allowance
    if pace == "no_alcohol":
        return WATER, allowance
    if pace in PACES:
        return PACES[pace].cut(amount, allowance, now, big)
    roomiest = PACES["steady"]  # Counted all the same, in case the host picks a pace later.
    spent = roomiest.holds if amount.is_whole_drink else roomiest.spent(allowance, now) + amount.sips
    return amount, Allowance(min(spent, roomiest.holds), max(now, allowance.at), as_written=True)


def total(amounts: list[Amount]) -> Amount:
    """Finishing the drink takes care of any sips."""
    finish = any(amount.finish for amount in amounts)
    sips = 0 if finish else sum(amount.sips for amount in amounts)
    together = Amount(sips, finish, shots=sum(amount.shots for amount in amounts))
    if together.is_alcohol:
        return together
    if cards := sum(amount.cards for amount in amounts):
        return Amount(cards=cards)
    return next((each for each in (WATER, DARE) if each in amounts), NOTHING)
