"""A screen for windows, where the machine has none."""

import subprocess
import sys
from contextlib import contextmanager

from tests.support.programs import program


@contextmanager
def virtual_display():
    """Yields the variables that send a program's windows there. A Mac or Windows uses its own screen."""
    if sys.platform != "linux":
        yield {}
        return
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1400x1000x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        finally:
            screen.terminate()
