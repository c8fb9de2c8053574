"""The one connection that writes. Its methods wait for the disk, so a server calls them on a thread.

It also makes every checkpoint, since SQLite before 3.51.3 can lose a commit to a second connection's.
"""

import logging
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from partyuno.live.disk import empty_the_drives_cache

Statement = tuple[str, Sequence[object]]

RETRY_SECONDS = 1
# It is larger than a few moves, so that a disk with only a little room doesn't pass for a sound one.
_TRIAL: list[Statement] = [
    ("INSERT OR REPLACE INTO notices VALUES ('', zeroblob(65536))", ()),
    ("DELETE FROM notices WHERE party = ''", ()),
]

logger = logging.getLogger(__name__)


class Writer:
    def __init__(self, db: sqlite3.Connection, path: Path, flushes: bool) -> None:
        self._db, self._log, self._flushes = db, Path(f"{path}-wal"), flushes
        self._in_use, self._closing = threading.Lock(), threading.Event()
        db.execute(f"PRAGMA synchronous = {'FULL' if flushes else 'NORMAL'}")

    def close(self) -> None:
        self._closing.set()
        with self._in_use:
            self._db.close()

    def write(self, statements: list[Statement]) -> Exception | None:
        """All of them are saved, or none is and the error is returned.

        A second `fsync` can succeed with the data lost, so a failed one is never tried again. SQLite
        takes the transaction back instead, and writes the next one over it.
        """
        with self._in_use:
            try:
                with self._db:
                    if len(statements) > 1:
                        self._db.execute("BEGIN")
                    for query, values in statements:
                        self._db.execute(query, values)
            except Exception as error:  # Whatever it is, those who wait for the flush have to be told.
                return error
            return self._wait_for_the_drive() if self._flushes else None

    def try_the_disk(self) -> Exception | None:
        """This also overwrites a failed transaction, which a restart could otherwise find in the log."""
        return self.write(_TRIAL)

    def find_damage(self, statements: list[tuple[str, Statement]]) -> set[str]:
        """The parties whose statements fail through no fault of the disk's. Nothing is saved."""
        damaged = set()
        with self._in_use:
            for code, statement in statements:
                try:
                    self._db.execute("BEGIN")
                    self._db.execute(*statement)
                except sqlite3.OperationalError:
                    pass
                except sqlite3.Error:
                    damaged.add(code)
                with suppress(sqlite3.Error):
                    self._db.rollback()
        return damaged

    def checkpoint(self, empties_the_log: bool) -> bool:
        """Copies the log into the database. After a failure the log stays, and is all copied next time."""
        with self._in_use, suppress(sqlite3.Error):
            mode = "TRUNCATE" if empties_the_log else "RESTART"
            [(was_blocked, _, _)] = self._db.execute(f"PRAGMA wal_checkpoint({mode})")
            return not was_blocked
        return False

    def _wait_for_the_drive(self) -> Exception | None:
        """The drive already has the data, so here it is sound to ask again."""
        while True:
            try:
                # SQLite holds no lock on the log, so closing it releases none.
                empty_the_drives_cache(self._log)
            except OSError as error:
                logger.error("The drive can't be flushed: %s", error)
                if self._closing.wait(RETRY_SECONDS):
                    return error
            else:
                return None
