"""What the server does by itself. With nothing due it sleeps."""

import logging
from collections.abc import Callable

import gevent
from gevent.event import Event

SHORTEST_WAIT = 0.001  # gevent's loop on Windows has no shorter timer, and warns when asked for one.

logger = logging.getLogger(__name__)


def give_way() -> None:
    """With no delay at all, gevent would come straight back without looking at any socket."""
    gevent.sleep(SHORTEST_WAIT)


def repeat(chore: Callable[[], object], seconds: float) -> None:
    def for_ever() -> None:
        while True:
            attempt(chore)
            gevent.sleep(seconds)

    gevent.spawn(for_ever)


class Alarm:
    """Runs a chore when it is asked for. The chore asks again for whatever it leaves."""

    def __init__(self, clock: Callable[[], float], closest: float) -> None:
        self._clock = clock
        self._closest = closest  # However much is due, runs are this far apart, so that each does a batch.
        self._at: float | None = None
        self._moved = Event()

    def wake_at(self, time: float) -> None:
        if self._at is None or time < self._at:
            self._at = time
            self._moved.set()

    def start(self, chore: Callable[[], object]) -> None:
        gevent.spawn(self._for_ever, chore)

    def _for_ever(self, chore: Callable[[], object]) -> None:
        while True:
            self._moved.clear()
            seconds = None if self._at is None else max(SHORTEST_WAIT, self._at - self._clock())
            if not self._moved.wait(seconds):
                self._at = None
                attempt(chore)
                gevent.sleep(self._closest)


def attempt(chore: Callable[[], object]) -> None:
    try:
        chore()
    except Exception:  # Its next run may succeed.
        logger.exception("A background chore failed")
