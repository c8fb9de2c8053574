"""A long job stops every few milliseconds, so that other parties can go on."""

from collections.abc import Callable

SECONDS = 0.005


class TimeSlice:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._began = clock()

    @property
    def is_over(self) -> bool:
        return abs(self._clock() - self._began) > SECONDS  # The clock may have been put back.

    def when_over(self, give_way: Callable[[], object]) -> None:
        if self.is_over:
            give_way()
            self._began = self._clock()
