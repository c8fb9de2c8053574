"""The private file that holds the running server's link for getting host controls back."""

import time
from contextlib import suppress
from pathlib import Path

from partyuno.live.private_files import create_private

FILE_NAME = "host-link.txt"
LONGEST_START_SECONDS = 10


def write(folder: Path, link: str) -> None:
    with suppress(OSError):
        create_private(folder / FILE_NAME)
        (folder / FILE_NAME).write_text(link + "\n")


def remove(folder: Path) -> None:
    """An earlier run's link would send a second start to an address that may be another program's by now."""
    with suppress(OSError):
        (folder / FILE_NAME).unlink()


def of_the_running_server(folder: Path) -> str | None:
    """It waits, because a double click that was made twice finds the first one still starting."""
    deadline = time.monotonic() + LONGEST_START_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError):
            if (line := (folder / FILE_NAME).read_text()).endswith("\n"):
                return line.strip()
        time.sleep(0.05)
    return None


def straight_to_the_party(link: str) -> str:
    """The page at this link skips its list of parties if only one is going on."""
    return link.replace("/host#", "/host?now#")
