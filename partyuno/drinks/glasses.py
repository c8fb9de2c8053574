"""Under a pace, small drinks are drops, and a full glass is one sip. So the unlucky still drink more."""

from collections.abc import Mapping, Sequence
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinks.events import MIDDLE, Drink
from partyuno.drinks.pace import Pace
from partyuno.uno.moves import SeatId

RESIZE_SECONDS = 10 * 60

HALF_LIFE_SECONDS = 30 * 60
LONGEST_LULL_SECONDS = 5 * 60  # A break says nothing about how thirsty the rules are.
SHORTEST_SAMPLE_SECONDS = 4 * 60  # So that one early flurry is not taken for the whole night.
# Big moments are too rare to measure early on, so they start out as taking a third of the refill.
PRIOR_HOURS, PRIOR_BIG_SHARE = 0.25, 1 / 3
SMALLEST_SMALL_SHARE = 1 / 4
# Allowances that stand fuller or emptier than usual are brought back over this long.
USUALLY_SPENT, HOURS_TO_EVEN_OUT = 1 / 5, 0.5


class Thirst(Struct, frozen=True):
    """The sips that the rules have lately asked of the whole table, as written, and in how long."""

    small: float = 0
    big: float = 0
    seconds: float = 0
    at: float | None = None

    def after(self, now: float, sips: int = 0, big: bool = False) -> "Thirst":
        gap = 0 if self.at is None else min(max(0, now - self.at), LONGEST_LULL_SECONDS)
        kept = 0.5 ** (gap / HALF_LIFE_SECONDS)
        small_sips, big_sips = (0, sips) if big else (sips, 0)
        return Thirst(
            self.small * kept + small_sips, self.big * kept + big_sips, self.seconds * kept + gap, now
        )

    def glass_that_fits(self, pace: Pace, spent: Sequence[float]) -> int:
        """The smallest with which small drinks need no more than there is. `spent` is each drinker's."""
        drinkers, usual = len(spent), pace.holds * USUALLY_SPENT
        saved = (usual - sum(spent) / drinkers) / HOURS_TO_EVEN_OUT
        hours, refill = max(self.seconds, SHORTEST_SAMPLE_SECONDS) / 3600, pace.refill_an_hour
        big = (self.big / drinkers + refill * PRIOR_BIG_SHARE * PRIOR_HOURS) / (hours + PRIOR_HOURS)
        return max(
            1, ceil(self.small / drinkers / hours / max(refill - big + saved, refill * SMALLEST_SMALL_SHARE))
        )


class Glasses(Struct, frozen=True):
    size: int = 1
    sized_at: float | None = None
    levels: dict[SeatId, int] = {}
    in_the_middle: Drink | None = None  # The last that fell there.

    @property
    def middle_is_full(self) -> bool:
        return self.level(MIDDLE) >= self.size

    def level(self, glass: SeatId) -> int:
        return self.levels.get(glass, 0)

    def may_resize(self, now: float) -> bool:
        return self.sized_at is None or now - self.sized_at >= RESIZE_SECONDS

    def resized(self, size: int, now: float) -> "Glasses":
        return replace(self, size=size, sized_at=now).changed(dict.fromkeys(self.levels, 0))

    def changed(self, changes: Mapping[SeatId, int]) -> "Glasses":
        """Only the middle one can stand full."""
        levels = {
            glass: max(0, min(self.level(glass) + change, self.size - (glass != MIDDLE)))
            for glass, change in changes.items()
        }
        return replace(self, levels=self.levels | levels)
