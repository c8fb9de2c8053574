"""A real disk whose flushes can be slowed, held or failed. It needs Linux and a C compiler."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.server import eventually


def built_in(folder):
    library = folder / "slow_disk.so"
    source = Path(__file__).with_suffix(".c")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source, "-ldl"], check=True)
    return library


def slowed(library, milliseconds):
    """The environment for a server whose every flush takes at least that long."""
    return os.environ | {"LD_PRELOAD": str(library), "FLUSH_MICROSECONDS": str(round(milliseconds * 1000))}


class Disk:
    def __init__(self, library, orders):
        self._orders = orders
        self.env = os.environ | {"LD_PRELOAD": str(library), "DISK_ORDERS": str(orders)}

    @contextmanager
    def ordered_to(self, order):
        (self._orders / "waiting").unlink(missing_ok=True)
        (self._orders / order).touch()
        try:
            yield
        finally:
            (self._orders / order).unlink()

    def until_a_flush_waits(self):
        eventually((self._orders / "waiting").exists, "a flush")
