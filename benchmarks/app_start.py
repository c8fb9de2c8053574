"""From a double click on the built Linux app to its start page being served, over several starts."""

import os
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from tests.support.app_home import AppHome
from tests.support.display import virtual_display
from tests.support.docs import PROJECT

STARTS = 7


def seconds_to_start(display: dict[str, str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        home, began = AppHome(Path(folder)), time.monotonic()
        with subprocess.Popen(
            PROJECT / "dist/partyuno/partyuno", env=os.environ | home.variables | display
        ) as app:
            urlopen(home.opened(1)[0]).read()
            seconds = time.monotonic() - began
            app.kill()
        time.sleep(1)  # The server notices that its window has gone, and lets go of the folder.
    return seconds


def main() -> None:
    with virtual_display() as display:
        times = [seconds_to_start(display) for _ in range(STARTS)]
    print(f"{median(times):.1f} s at the median, and {max(times):.1f} s at most")


if __name__ == "__main__":
    main()
