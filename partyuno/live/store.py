"""The SQLite file. Every write is one transaction, so nothing is ever half saved."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from partyuno.live.log import Commit, Unreadable
from partyuno.stored import FORMAT
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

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
    PRIMARY KEY (party, number),
    UNIQUE (party, command)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_LAST_CHANGE = "(SELECT at FROM commits WHERE party = code ORDER BY number DESC LIMIT 1)"

logger = logging.getLogger(__name__)


class Store:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = _lock(folder)
        self._checkpointed_changes = 0
        try:
            self._db = _open(self._path)
        except (sqlite3.Error, Unreadable) as error:
            self._lock.close()
            text = Text(
                "{path} can't be used: {cause}. It was left as it is. "
                "Move it away, or pick another folder with --data.",
                path=str(self._path),
                cause=str(error),
            )
            raise Refusal("no_store", text) from None

    def close(self) -> None:
        self._db.close()
        self._lock.close()

    def checkpoint(self, on_a_thread: Callable[[Callable[[], None]], object]) -> None:
        """Makes what is committed safe from a power cut. Moves go on while a thread waits for the disk."""

        def most_of_it() -> None:
            # A full disk is reported by the next move, to the people whom it concerns.
            with suppress(sqlite3.Error), closing(sqlite3.connect(self._path)) as db:
                for _ in range(2):
                    db.execute("PRAGMA wal_checkpoint(PASSIVE)")

        if self._db.total_changes != self._checkpointed_changes:
            on_a_thread(most_of_it)
            # The log starts over only once it is wholly copied, and moves have added to it meanwhile.
            self._checkpointed_changes = self._db.total_changes
            with suppress(sqlite3.Error):
                self._db.execute("PRAGMA wal_checkpoint(PASSIVE)")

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
        except sqlite3.IntegrityError:
            raise Refusal("repeated", Text("That command has already been carried out.")) from None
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


def _lock(folder: Path) -> sqlite3.Connection:
    """SQLite's own file lock works on every system, and ends with the process however that ends."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / "server.lock", isolation_level=None, timeout=0.5)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise Refusal(
                "in_use", Text("Another partyuno is already using {path}.", path=str(folder))
            ) from None
        cause = getattr(error, "strerror", error)
        raise Refusal(
            "no_store",
            Text("Parties can't be stored in {path}: {cause}.", path=str(folder), cause=str(cause)),
        ) from None
    return lock


def _open(path: Path) -> sqlite3.Connection:
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(sqlite3.connect(path, isolation_level=None, timeout=0.5)))
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise Unreadable("it is from a newer partyuno")
        if version == 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise Unreadable("it is not a partyuno database")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA secure_delete = ON")
        db.execute("PRAGMA wal_autocheckpoint = 20000")  # Only a fallback: it would make a move wait.
        db.executescript(_SCHEMA if version == 0 else "SELECT count(*) FROM parties")
        on_failure.pop_all()
    return db


def _failure(error: sqlite3.Error) -> Refusal:
    logger.error("The database failed: %s", error)
    if isinstance(error, sqlite3.OperationalError):
        text = Text(
            "The host's computer couldn't save that: its disk is full or can't be written. "
            "Nothing has changed."
        )
    else:
        text = Text("The host's computer couldn't save that: its database is damaged. Nothing has changed.")
    return Refusal("not_saved", text)
