"""The log that a host can send to whoever helps them. It holds no key and no link."""

import logging
import platform
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import version
from logging.handlers import RotatingFileHandler
from pathlib import Path

from platformdirs import user_log_path

from partyuno.browser import open_in_browser

MOST_BYTES = 500_000


def start_logging() -> Path:
    """It is outside the data folder, since that folder may be what is wrong."""
    path = user_log_path("partyuno", appauthor=False) / "partyuno-log.txt"
    with suppress(OSError):  # A full disk is for the server to report, in the window.
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file = RotatingFileHandler(path, maxBytes=MOST_BYTES, backupCount=1, encoding="utf-8")
        logging.basicConfig(format="%(asctime)s %(message)s", level=logging.INFO, handlers=[file])
    logging.info("partyuno %s started on %s %s", version("partyuno"), platform.system(), platform.release())
    return path


def show_in_file_manager(path: Path) -> None:
    """From its folder, the file can be dragged into a message."""
    opener = {"win32": "explorer", "darwin": "open"}.get(sys.platform, "xdg-open")
    try:
        subprocess.Popen([opener, path.parent])
    except OSError:
        open_in_browser(path.as_uri())
