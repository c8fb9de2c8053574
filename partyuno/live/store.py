"""The SQLite file. Every write is one transaction, so nothing is ever half saved."""

import logging
import math
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from partyuno.live.database import failure, lock_folder, open_database, unusable
from partyuno.live.log import Commit, Unreadable
from partyuno.live.rows import COLUMNS, checksum_of, commit_in
from partyuno.stored import FORMAT
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

FILE_NAME = "parties.sqlite3"
ROWS_AT_ONCE = 200
BYTES_AT_ONCE = 256 * 1024

# These pass over a damaged time, so that one party's damage stops no other from being listed or expiring.
_IS_A_TIME = "typeof(at) = 'real' AND abs(at) < 1e12"
_LAST_TIMES = f"SELECT at FROM commits WHERE party = code AND {_IS_A_TIME} ORDER BY number DESC LIMIT 2"
_LAST_CHANGE = f"(SELECT max(at) FROM ({_LAST_TIMES}))"  # One changed digit can't make a party look old.
_NOTICED = f"(SELECT at FROM notices WHERE party = code AND {_IS_A_TIME})"

logger = logging.getLogger(__name__)


class Store:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = lock_folder(folder)
        self._checkpointed_changes = 0
        try:
            self._db = open_database(self._path)
        except (OSError, sqlite3.Error, Unreadable) as error:
            self._lock.close()
            raise unusable(self._path, error) from None
        self._stat = partial(
            os.stat, str(self._path)
        )  # Every move calls it, and `Path.stat` takes twice as long.
        self._file = self._stat()

    def close(self) -> None:
        self._db.close()
        self._lock.close()

    @property
    def changes_to_checkpoint(self) -> int:
        return self._db.total_changes - self._checkpointed_changes

    def checkpoint(self, on_a_thread: Callable[[Callable[[], None]], object]) -> None:
        """Makes what is committed safe from a power cut, and from damage to the write-ahead log.

        A thread does the long wait for the disk, but only this one connection ever checkpoints. Before
        3.51.3, SQLite can lose a commit that is made while a second one does.
        """

        def flush_the_log() -> None:
            # SQLite holds no lock on this file, so closing it releases none.
            with suppress(OSError), Path(f"{self._path}-wal").open("r+b") as log:
                os.fsync(log)

        if self.changes_to_checkpoint:
            on_a_thread(flush_the_log)
            self._checkpointed_changes = self._db.total_changes
            # A full disk is reported by the next move, to the people whom it concerns.
            with suppress(sqlite3.Error):
                # Any write then starts the log over, which is quicker than truncating it.
                self._db.executescript(f"PRAGMA wal_checkpoint(RESTART); PRAGMA user_version = {FORMAT}")

    def create(self, code: str, commit: Commit) -> None:
        with self._transaction():
            self._db.execute("INSERT INTO parties VALUES (?)", (code,))
            self.append(code, commit)

    def append(
        self, code: str, commit: Commit, command: str | None = None, answer: bytes | None = None
    ) -> None:
        self._check_still_there()
        checksum = checksum_of(commit, command.encode() if command else None, answer)
        try:
            self._db.execute(
                "INSERT INTO commits VALUES (?, ?, ?, ?, CAST(? AS TEXT), ?, CAST(? AS TEXT), ?)",
                (code, commit.number, commit.format, commit.at, commit.events, command, answer, checksum),
            )
        except sqlite3.IntegrityError:
            raise Refusal("repeated", Text("That command has already been carried out.")) from None
        except sqlite3.Error as error:
            raise failure(error) from None

    def unlist(self, code: str) -> None:
        """From here on the party is gone. `erase` then takes its time over the commits."""
        with self._transaction():
            self._db.execute("DELETE FROM parties WHERE code = ?", (code,))
            self._db.execute("DELETE FROM notices WHERE party = ?", (code,))

    def erase(self, code: str, give_way: Callable[[], object]) -> None:
        """If this fails or is cut short, the party is among the `unlisted`."""
        with suppress(sqlite3.Error):
            while page := self._page(code):
                self._db.execute("DELETE FROM commits WHERE party = ? AND number <= ?", (code, page[-1][0]))
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # The log would keep names and hands.
                give_way()

    def unlisted(self) -> list[str]:
        """It hops from code to code, where DISTINCT would read every commit."""
        return self._read("""
            WITH RECURSIVE codes (code) AS (
                SELECT min(party) FROM commits
                UNION ALL
                SELECT (SELECT min(party) FROM commits WHERE party > code) FROM codes WHERE code NOTNULL
            ) SELECT code FROM codes WHERE code NOTNULL AND code NOT IN (SELECT code FROM parties)
        """)

    def expired(
        self, now: float, keep: float, notice: float, give_way: Callable[[], object]
    ) -> Iterator[str]:
        """Those too old by two readings of the clock, `notice` seconds apart. One reading may be wrong."""
        query = f"SELECT {_LAST_CHANGE}, {_NOTICED} FROM parties WHERE code = ?"
        for place, code in enumerate(self._read("SELECT code FROM parties"), 1):
            [(changed, noticed)] = self._rows(query, code) or [(now, None)]
            if changed is None:  # It has no readable time, so its days count from when that was noticed.
                changed = noticed
            if noticed is None:
                if changed is None or now - changed >= keep - notice:
                    self._rows("INSERT OR REPLACE INTO notices VALUES (?, ?)", code, now)
            elif not changed <= noticed <= now:  # It has been played since, or the clock was ahead.
                self._rows("DELETE FROM notices WHERE party = ?", code)
            elif now - noticed >= notice and now - changed >= keep:
                yield code
            if place % ROWS_AT_ONCE == 0:
                give_way()

    def commits(self, code: str) -> Iterator[Commit]:
        """A page at a time, so that no read stays open while the caller gives way."""
        last = -1
        try:
            while page := [commit_in(row) for row in self._page(code, last)]:
                yield from page
                last = page[-1].number
        except sqlite3.Error as error:
            raise Unreadable(str(error)) from error

    def answer(self, code: str, command: str, up_to_format: int) -> bytes | None:
        query = "SELECT CAST(coalesce(answer, '') AS BLOB) FROM commits WHERE party = ? AND command = ?"
        rows = self._rows(f"{query} AND format <= ?", code, command, up_to_format)
        return rows[0][0] if rows else None

    def has(self, code: str) -> bool:
        return bool(self._read("SELECT code FROM parties WHERE code = ?", code))

    def has_had(self, code: str) -> bool:
        """Also while it is being erased."""
        return self.has(code) or bool(self._read("SELECT party FROM commits WHERE party = ? LIMIT 1", code))

    def count(self) -> int:
        return int(self._read("SELECT count(*) FROM parties")[0])

    def latest(self, count: int) -> list[str]:
        return self._read(f"SELECT code FROM parties ORDER BY {_LAST_CHANGE} DESC LIMIT ?", count)

    def _page(self, code: str, after: float = -math.inf) -> list[Any]:
        """The next rows, as many as take a few milliseconds to read or to erase."""
        query = f"SELECT {COLUMNS} FROM commits WHERE party = ? AND number > ? ORDER BY number LIMIT ?"
        page, size = [], 0
        with closing(self._db.execute(query, (code, after, ROWS_AT_ONCE))) as rows:
            for row in rows:
                page.append(row)
                if (size := size + len(row[2] or b"")) > BYTES_AT_ONCE:
                    break
        return page

    def _read(self, query: str, *values: object) -> list[str]:
        return [row[0] for row in self._rows(query, *values)]

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise failure(error) from None

    def _check_still_there(self) -> None:
        """SQLite would go on writing to a file that has been deleted."""
        with suppress(OSError):
            if os.path.samestat(self._stat(), self._file):
                return
        logger.error("%s has been removed or replaced. Put it back, or restart partyuno.", self._path)
        text = Text(
            "The host's computer couldn't save that: its data folder has been removed. Nothing has changed."
        )
        raise Refusal("not_saved", text)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        try:
            with self._db:
                self._db.execute("BEGIN")
                yield
        except sqlite3.Error as error:
            raise failure(error) from None
