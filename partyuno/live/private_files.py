"""The data folder's files hold hands, private choices and keys, so only their owner may read them."""

import logging
from pathlib import Path

logger = logging.getLogger(__name__)


def create_private(path: Path) -> None:
    """A file that is already there keeps what it holds."""
    if not path.exists():
        path.touch(mode=0o600)
    make_private(path)


def make_private(path: Path) -> None:
    try:
        path.chmod(path.stat().st_mode & 0o700)
    except FileNotFoundError:
        pass
    except OSError as error:  # Some disks have no modes, and a party is better than none.
        logger.warning("Other users may be able to read %s: %s", path, error.strerror)
