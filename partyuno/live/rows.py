"""A commit as a row of the database, and how a damaged row is told from a sound one."""

import math
import zlib
from typing import Any

from partyuno.live.answers import read_receipt
from partyuno.live.log import Commit, Unreadable

# Text is read as bytes, since a damaged one need not be UTF-8.
COLUMNS = "number, at, CAST(events AS BLOB), format, CAST(command AS BLOB), CAST(answer AS BLOB), checksum"


def checksum_of(commit: Commit, command: bytes | None, answer: bytes | None) -> int:
    head = b"%d %d %d %b %b " % (
        commit.number,
        commit.format,
        commit.at * 1000,
        command or b"",
        answer or b"",
    )
    return zlib.crc32(commit.events, zlib.crc32(head))


def row_of(code: str, commit: Commit, command: str | None, answer: bytes | None) -> tuple[object, ...]:
    checksum = checksum_of(commit, command.encode() if command else None, answer)
    return code, commit.number, commit.format, commit.at, commit.events, command, answer, checksum


def commit_in(row: tuple[Any, ...]) -> Commit:
    """`row` holds the `COLUMNS`. SQLite lets any of them hold a value of any type."""
    number, at, events, format, command, answer, checksum = row
    commit = Commit(number, at, events, format)
    if not (type(number) is type(format) is int and type(at) is float and math.isfinite(at * 1000)):
        raise Unreadable(f"commit {number!r:.20} has a damaged number, format or time")
    if format == 1 and checksum is None:
        if command is not None:
            read_receipt(answer)
    elif checksum != checksum_of(commit, command, answer):
        raise Unreadable(f"commit {number} is damaged or too new (its checksum is wrong)")
    return commit
