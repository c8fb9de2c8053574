"""Opening the data folder and its SQLite file, and saying what is wrong when that fails."""

import errno
import logging
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import mkdtemp

from partyuno.live.disk import empty_the_drives_cache, flush_folder
from partyuno.live.log import Unreadable
from partyuno.live.private_files import create_private, make_private
from partyuno.stored import FORMAT
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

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
    checksum INTEGER,
    PRIMARY KEY (party, number),
    UNIQUE (party, command)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_FROM_FORMAT_1 = f"BEGIN; ALTER TABLE commits ADD checksum INTEGER; PRAGMA user_version = {FORMAT}; COMMIT"
# These are added to a folder of any age. A notice says when a party was first seen to be about to expire.
_NOTICES = "CREATE TABLE IF NOT EXISTS notices (party TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID"
_ATTENDANCE = "CREATE TABLE IF NOT EXISTS attendance (party TEXT PRIMARY KEY, record TEXT NOT NULL)"

logger = logging.getLogger(__name__)


def lock_folder(folder: Path) -> sqlite3.Connection:
    """SQLite's own file lock works on every system, and ends with the process however that ends."""
    try:
        new_folders = [each for each in (folder, *folder.parents) if not each.exists()]
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for new in new_folders:
            flush_folder(new.parent)
        create_private(path := folder / "server.lock")
        lock = sqlite3.connect(path, isolation_level=None, timeout=0.5)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise Refusal(
                "in_use", Text("Another partyuno is already using {path}.", path=str(folder))
            ) from None
        if _is_the_disks_fault(error):
            raise unusable(folder, error) from None
        cause = getattr(error, "strerror", error)
        raise Refusal(
            "no_store",
            Text("Parties can't be stored in {path}: {cause}.", path=str(folder), cause=str(cause)),
        ) from None
    return lock


def open_database(path: Path) -> sqlite3.Connection:
    """For writing, on any one thread at a time."""
    create_private(path)  # SQLite gives a new -wal or -shm the database's mode.
    for suffix in ("-wal", "-shm"):
        make_private(Path(f"{path}{suffix}"))
    with ExitStack() as on_failure:
        db = sqlite3.connect(path, isolation_level=None, timeout=0.5, check_same_thread=False)
        on_failure.enter_context(closing(db))
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise Unreadable("it is from a newer partyuno")
        if version == 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise Unreadable("it is not a partyuno database")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA checkpoint_fullfsync = ON")  # Only a Mac has it.
        db.execute("PRAGMA secure_delete = ON")
        db.execute("PRAGMA cache_size = -16000")  # KB. Each live party keeps a few pages busy.
        db.execute("PRAGMA wal_autocheckpoint = 20000")  # Only a fallback.
        db.executescript(_SCHEMA if version == 0 else "SELECT count(*) FROM parties")
        if version == 1:
            db.executescript(_FROM_FORMAT_1)
        db.execute(_NOTICES)
        db.execute(_ATTENDANCE)
        db.executescript("BEGIN IMMEDIATE; COMMIT")  # A read-only file opens without complaint.
        _flush_what_was_left(db, path)
        on_failure.pop_all()
    return db


def open_for_reading(path: Path) -> sqlite3.Connection:
    """With a write-ahead log, a reader never waits for the writer's flushes or checkpoints."""
    db = sqlite3.connect(path, isolation_level=None, timeout=0.5)
    db.execute("PRAGMA query_only = ON")
    return db


def _flush_what_was_left(db: sqlite3.Connection, path: Path) -> None:
    """A server that was killed in mid-flush leaves commits that can be read, and may not be on the disk."""
    try:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    except sqlite3.OperationalError as error:
        # The log is flushed before it is copied, so parties still open on a disk that is merely full.
        if error.sqlite_errorcode == sqlite3.SQLITE_IOERR_FSYNC:
            raise
    flush_folder(path.parent)  # SQLite keeps its -wal file from here until it closes.
    empty_the_drives_cache(Path(f"{path}-wal"))


def unusable(path: Path, error: Exception) -> Refusal:
    """Only a file that is itself at fault should be moved away."""
    where = {"path": str(path), "cause": str(error)}
    if _is_the_disks_fault(error):
        text = Text(
            "{path} can't be written: the disk is full or read-only, or you lack permission ({cause})."
        )
        return Refusal("no_store", text.fill(**where))
    text = Text(
        "{path} can't be used: {cause}. It was left as it is. Move it away, and start partyuno again."
    )
    return Refusal("unreadable_store", text.fill(**where))


def set_aside(path: Path) -> None:
    """Moves a database, with SQLite's files beside it, into a new folder there."""
    folder = Path(mkdtemp(prefix="set-aside-", dir=path.parent))
    for file in path.parent.glob(f"{path.name}*"):
        file.rename(folder / file.name)


def _is_the_disks_fault(error: Exception) -> bool:
    faults = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
    refused = getattr(error, "errno", None) in (errno.ENOSPC, errno.EROFS, errno.EACCES)
    return refused or getattr(error, "sqlite_errorcode", 0) & 0xFF in faults


def failure(error: Exception) -> Refusal:
    logger.error("The database failed: %s", error)
    return unwritable_disk() if isinstance(error, sqlite3.OperationalError) else damaged_database()


def damaged_database() -> Refusal:
    text = Text("The host's computer couldn't save that: its database is damaged. Nothing has changed.")
    return Refusal("not_saved", text)


def unwritable_disk() -> Refusal:
    text = Text(
        "The host's computer couldn't save that: its disk is full or can't be written. Nothing has changed."
    )
    return Refusal("not_saved", text)
