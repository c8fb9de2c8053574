"""When to look for cyclic garbage.

Play makes none, yet Python's own schedule stops 3,500 sockets for 0.4 s at a time to look. This one looks
only when the heap has doubled.
"""

import gc
import sys

GROWTH = 2


class Collector:
    def __init__(self) -> None:
        gc.disable()
        gc.freeze()  # The libraries' own objects are most of a small heap, and never garbage.
        self._blocks = sys.getallocatedblocks()

    def collect_if_grown(self) -> None:
        if (blocks := sys.getallocatedblocks()) > self._blocks * GROWTH:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        else:
            self._blocks = min(self._blocks, blocks)
