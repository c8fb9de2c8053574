"""Takes each batch to the disk on a thread, and then lets go of whatever was waiting for it."""

import time
from collections.abc import Callable, Sequence
from functools import partial

import gevent
from gevent.event import Event
from gevent.threadpool import ThreadPool

from partyuno.live.batches import Batch
from partyuno.live.database import failure
from partyuno.live.store import Store
from partyuno.uno.refusal import Refusal
from partyuno.web.chores.scheduling import attempt

# The next flush waits for a checkpoint, so one is made in a lull if there is any, and otherwise seldom.
LULL_SECONDS = 2.0
MOST_SECONDS_TO_A_CHECKPOINT = 30.0
MOST_WRITES_TO_A_CHECKPOINT = 5000
RETRY_SECONDS = 1.0


class Flusher:
    def __init__(
        self, store: Store, gathered: Event, on_loss: Sequence[Callable[[set[str]], object]]
    ) -> None:
        """The store sets `gathered` after each write. `on_loss` are told whose commits a flush has lost."""
        self._batches, self._writer = store.batches, store.writer
        self._gathered, self._on_loss = gathered, on_loss
        self._thread = ThreadPool(1)  # Its own, so that no other job can hold up a flush.
        self._writes_in_the_log = 0
        self._log_holds_erased_rows = False
        self._checkpoint_by: float | None = None  # None while the log is empty.
        self._greenlet = gevent.spawn(self._for_ever)

    def close(self) -> None:
        self._greenlet.kill()

    def _for_ever(self) -> None:
        while True:
            is_a_lull = not self._gathered.wait(None if self._checkpoint_by is None else LULL_SECONDS)
            self._gathered.clear()
            if self._batches.gathering.size:
                self._flush()
            is_overdue = self._checkpoint_by is not None and self._checkpoint_by <= time.monotonic()
            if is_a_lull or is_overdue or self._writes_in_the_log >= MOST_WRITES_TO_A_CHECKPOINT:
                # A busy server writes over the log, which is quicker than growing it again.
                self._checkpoint(empties_the_log=is_a_lull or self._log_holds_erased_rows)

    def _flush(self) -> None:
        batch = self._batches.begin_flush()
        if error := self._thread.apply(self._writer.write, (batch.statements(),)):
            self._recover(batch, failure(error))
        else:
            self._writes_in_the_log += batch.size
            self._log_holds_erased_rows |= batch.erases
            self._checkpoint_by = self._checkpoint_by or time.monotonic() + MOST_SECONDS_TO_A_CHECKPOINT
            # The next flush starts first, so that the disk works while these are sent.
            gevent.spawn(_release, self._batches.end_flush(None))

    def _recover(self, batch: Batch, refusal: Refusal) -> None:
        """Changes are refused until the disk has taken a write again."""
        self._batches.refusal = refusal
        # Nobody is told that nothing has changed until the failed transaction has been written over.
        still_fails = self._thread.apply(self._writer.try_the_disk)
        if not still_fails:
            self._batches.damaged |= self._thread.apply(
                self._writer.find_damage, (batch.statements_by_party(),)
            )
        lost = self._batches.end_flush(refusal)
        for tell in self._on_loss:
            attempt(partial(tell, {code for each in lost for code in each.parties}))
        _release(lost)
        while still_fails:
            gevent.sleep(RETRY_SECONDS)
            self._checkpoint(empties_the_log=True)  # It may make room.
            still_fails = self._thread.apply(self._writer.try_the_disk)
        self._batches.refusal = None

    def _checkpoint(self, empties_the_log: bool) -> None:
        self._writes_in_the_log = 0
        succeeded = self._thread.apply(self._writer.checkpoint, (empties_the_log,))
        if succeeded and empties_the_log:
            self._log_holds_erased_rows, self._checkpoint_by = False, None
        else:
            self._checkpoint_by = time.monotonic() + MOST_SECONDS_TO_A_CHECKPOINT


def wait_for(batch: Batch) -> None:
    """Returns once it has been flushed, or has failed."""
    settled = Event()
    batch.once_settled.append(settled.set)
    settled.wait()


def _release(batches: list[Batch]) -> None:
    for batch in batches:
        for waiting in batch.once_settled:
            attempt(waiting)
        batch.once_settled.clear()
