"""When to checkpoint. Every party waits for one, so a busy server makes them small and often."""

from collections.abc import Callable

from partyuno.live.store import Store

SHORTEST_SECONDS, LONGEST_SECONDS = 0.2, 3.0
CHANGES_AT_ONCE = 100


class Checkpoints:
    def __init__(self, store: Store, on_a_thread: Callable[[Callable[[], None]], object]) -> None:
        self._store, self._on_a_thread = store, on_a_thread
        self.seconds_to_next = LONGEST_SECONDS

    def make(self) -> None:
        seconds = self.seconds_to_next * CHANGES_AT_ONCE / max(1, self._store.changes_to_checkpoint)
        self.seconds_to_next = min(max(seconds, SHORTEST_SECONDS), LONGEST_SECONDS)
        self._store.checkpoint(self._on_a_thread)
