"""The waits for the disk that SQLite can't be relied on to make."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

_NOT_OFFERED = (errno.ENOTSUP, errno.EINVAL, errno.ENOTTY)


def flush_folder(folder: Path) -> None:
    """A new file's name is part of its folder. Windows and some disks can't flush one, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def empty_the_drives_cache(file: Path) -> None:
    """On a Mac, `fsync` only hands data to the drive, and Apple's SQLite weakens `PRAGMA fullfsync`."""
    if sys.platform == "darwin":
        import fcntl

        try:
            with file.open("rb") as opened:
                fcntl.fcntl(opened, fcntl.F_FULLFSYNC)
        except OSError as error:
            if error.errno not in _NOT_OFFERED:  # A network disk has nothing beyond `fsync`.
                raise
