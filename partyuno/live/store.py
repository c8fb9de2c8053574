"""The SQLite file. Every write is one transaction, so nothing is ever half saved."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from partyuno.live.log import FORMAT, Commit, Unreadable
from partyuno.uno.refusal import Refusal

FILE_NAME = "parties.sqlite3"

_SCHEMA = f"""
BEGIN;
CREATE TABLE parties (code TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE commits (
    party TEXT NOT NULL,
    number INTEGER NOT NULL,
    format INTEGER NOT NULL,
    at REAL NOT NULL,
    events TEXT NOT NULL,
    command TEXT,
    answer TEXT,
    UNIQUE (party, number),
    UNIQUE (party, command)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_LAST_CHANGE = "(SELECT at FROM commits WHERE party = code ORDER BY number DESC LIMIT 1)"

logger = logging.getLogger(__name__)


class Store:
    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, isolation_level=None, timeout=0.5)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise Refusal("no_store", f"Parties can't be stored in {folder}: {cause}.") from None
        try:
            self._prepare()
        except (sqlite3.Error, Unreadable) as error:
            self._db.close()
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise Refusal("in_use", f"Another partyuno is already using {folder}.") from None
            advice = "It was left as it is. Move it away, or pick another folder with --data."
            raise Refusal("no_store", f"{path} can't be used: {error}. {advice}") from None

    def _prepare(self) -> None:
        db = self._db
        # The lock lasts as long as the process, however that ends, so it also keeps a second server out.
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise Unreadable("it is from a newer partyuno")
        if version == 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise Unreadable("it is not a partyuno database")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA secure_delete = ON")
        db.executescript(
            _SCHEMA if version == 0 else "BEGIN EXCLUSIVE; SELECT count(*) FROM parties; COMMIT;"
        )

    def close(self) -> None:
        self._db.close()

    def create(self, code: str, commit: Commit) -> None:
        with self._transaction():
            self._db.execute("INSERT INTO parties VALUES (?)", (code,))
            self.append(code, commit)

    def append(
        self, code: str, commit: Commit, command: str | None = None, answer: bytes | None = None
    ) -> None:
        try:
            self._db.execute(
                "INSERT INTO commits VALUES (?, ?, ?, ?, CAST(? AS TEXT), ?, CAST(? AS TEXT))",
                (code, commit.number, commit.format, commit.at, commit.events, command, answer),
            )
        except sqlite3.Error as error:
            raise _failure(error) from None

    def delete(self, code: str) -> None:
        with self._transaction():
            self._db.execute("DELETE FROM commits WHERE party = ?", (code,))
            self._db.execute("DELETE FROM parties WHERE code = ?", (code,))
        # The write-ahead log would otherwise keep the names and hands. If this fails, later writes cover it.
        with suppress(sqlite3.Error):
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def commits(self, code: str) -> Iterator[Commit]:
        query = "SELECT number, at, CAST(events AS BLOB), format FROM commits WHERE party = ? ORDER BY number"
        try:
            yield from (Commit(*row) for row in self._db.execute(query, (code,)))
        except sqlite3.Error as error:
            raise Unreadable(str(error)) from error

    def answer(self, code: str, command: str) -> str | None:
        rows = self._read("SELECT answer FROM commits WHERE party = ? AND command = ?", code, command)
        return rows[0] if rows else None

    def has(self, code: str) -> bool:
        return bool(self._read("SELECT code FROM parties WHERE code = ?", code))

    def count(self) -> int:
        return int(self._read("SELECT count(*) FROM parties")[0])

    def unchanged_since(self, time: float) -> list[str]:
        return self._read(f"SELECT code FROM parties WHERE {_LAST_CHANGE} < ?", time)

    def latest(self, count: int) -> list[str]:
        return self._read(f"SELECT code FROM parties ORDER BY {_LAST_CHANGE} DESC LIMIT ?", count)

    def _read(self, query: str, *values: object) -> list[str]:
        try:
            return [row[0] for row in self._db.execute(query, values)]
        except sqlite3.Error as error:
            raise _failure(error) from None

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        try:
            with self._db:
                self._db.execute("BEGIN")
                yield
        except sqlite3.Error as error:
            raise _failure(error) from None


def _failure(error: sqlite3.Error) -> Refusal:
    logger.error("The database failed: %s", error)
    damaged = not isinstance(error, sqlite3.OperationalError)
    cause = "its database is damaged" if damaged else "its disk is full or can't be written"
    return Refusal("not_saved", f"The host's computer couldn't save that: {cause}. Nothing has changed.")
