"""Two hours after a night's first drink, and each hour after, the host is asked about playing on without."""

from msgspec import Struct
from msgspec.structs import replace

HOUR = 3600
FIRST_AFTER_HOURS = 2


class LastCall(Struct, frozen=True):
    first_drink_at: float
    hours: int = FIRST_AFTER_HOURS - 1  # Since the first drink, at the last round's end.
    is_asking: bool = False  # Until a host answers, since a guest may deal before they have seen it.

    def after_round(self, now: float) -> "LastCall":
        hours = int((now - self.first_drink_at) // HOUR)
        return replace(self, hours=hours, is_asking=True) if hours > self.hours else self
