"""The window's hold on the server's process."""

import logging
import subprocess
import threading
from queue import SimpleQueue
from typing import IO

import msgspec

from partyuno.desktop.status import Status
from partyuno.own_program import own_command

STOP_SECONDS = 5

logger = logging.getLogger(__name__)


class ServerProcess:
    def __init__(self) -> None:
        self.statuses: SimpleQueue[Status | None] = SimpleQueue()  # None says that the process has ended.
        self._is_stopping = False
        self._process = subprocess.Popen(
            own_command("_serve-window"),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        threading.Thread(target=self._read_statuses, args=[self._process.stdout], daemon=True).start()
        threading.Thread(target=_copy_to_the_log, args=[self._process.stderr], daemon=True).start()

    def stop(self) -> None:
        """Closing its output asks it to stop. On Windows, a signal would give it no time to."""
        self._is_stopping = True
        try:
            self._process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()

    def _read_statuses(self, output: IO[bytes]) -> None:
        with output:
            for line in output:
                if self._is_stopping:
                    break
                try:
                    self.statuses.put(msgspec.json.decode(line, type=Status))
                except msgspec.DecodeError:
                    logger.warning("The server printed a line that is no status")
        logger.info("The server ended with status %s", self._process.wait())
        self.statuses.put(None)


def _copy_to_the_log(errors: IO[bytes]) -> None:
    for line in errors:
        logger.warning("server: %s", line.decode(errors="replace").rstrip())
