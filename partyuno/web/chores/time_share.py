"""Keeps a party whose screens all send at once from holding up the others."""

import time
from collections.abc import Callable, Hashable
from typing import TypeVar
from weakref import WeakKeyDictionary

import gevent

from partyuno.web.chores.scheduling import SHORTEST_WAIT

SHARE = 0.25  # Of the server's time.
SECONDS_AT_ONCE = 0.01

Result = TypeVar("Result")


class TimeShare:
    def __init__(
        self,
        enabled: bool = True,
        clock: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], object] = gevent.sleep,
    ) -> None:
        self._enabled, self._clock, self._sleep = enabled, clock, sleep
        self._paid_up_at: WeakKeyDictionary[Hashable, float] = WeakKeyDictionary()

    def run(self, party: Hashable, work: Callable[[], Result]) -> Result:
        """Waits first, if the party has lately had more than its share."""
        if not self._enabled:
            return work()
        while (ahead := self._paid_up_at.get(party, 0) - self._clock() - SECONDS_AT_ONCE / SHARE) > 0:
            self._sleep(max(ahead, SHORTEST_WAIT))
        began = self._clock()
        try:
            return work()
        finally:
            self._paid_up_at[party] = (
                max(began, self._paid_up_at.get(party, 0)) + (self._clock() - began) / SHARE
            )
