"""Reads pictures in another process, so that no move waits for one. It runs only while pictures come."""

import time
from contextlib import suppress

import gevent
import msgspec
from gevent import subprocess
from gevent.lock import Semaphore

from partyuno.camera.faults import Fault, refusal_for
from partyuno.camera.reading import Reading
from partyuno.own_program import own_command
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

MOST_BYTES, MOST_PIXELS = 1_000_000, 4_000_000
QUEUE_SECONDS = 3
READING_SECONDS = 30  # The first picture waits for the libraries to load.
IDLE_SECONDS = 5 * 60


class ReaderProcess:
    def __init__(self) -> None:
        self._one_at_a_time = Semaphore()
        self._worker: subprocess.Popen[bytes] | None = None
        self._used_at = 0.0

    def read(self, picture: bytes) -> Reading:
        if not self._one_at_a_time.acquire(timeout=QUEUE_SECONDS):
            raise Refusal("too_fast", Text("The card reader is busy. It will catch up."))
        try:
            answer = self._ask(picture)
        finally:
            self._one_at_a_time.release()
        if not isinstance(answer, Reading):
            raise refusal_for(answer, MOST_PIXELS)
        return answer

    def close_if_idle(self) -> None:
        if time.monotonic() - self._used_at > IDLE_SECONDS:
            self._close()

    def _ask(self, picture: bytes) -> Reading | Fault:
        self._used_at = time.monotonic()
        command = own_command("_read-pictures", str(MOST_PIXELS))
        try:
            worker = self._worker or subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            self._worker = worker
            assert worker.stdin
            assert worker.stdout
            with gevent.Timeout(READING_SECONDS, TimeoutError()):
                worker.stdin.write(b"%d\n%b" % (len(picture), picture))
                worker.stdin.flush()
                answer: Reading | Fault = msgspec.json.decode(worker.stdout.readline(), type=Reading | Fault)
        except (OSError, msgspec.DecodeError):
            self._close()
            raise Refusal(
                "reader_failed", Text("The card reader stopped. It starts again by itself.")
            ) from None
        return answer

    def _close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            with suppress(OSError), worker:
                worker.kill()
