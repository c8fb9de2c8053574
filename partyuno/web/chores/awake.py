"""Keeps the computer from dozing off while screens are connected, where its system allows that."""

import logging
import sys
import threading

logger = logging.getLogger(__name__)


class Wakefulness:
    def __init__(self) -> None:
        self._released: threading.Event | None = None

    def hold(self, wanted: bool) -> None:
        if wanted and self._released is None:
            self._released = threading.Event()
            # On Windows the hold belongs to a thread, and elsewhere asking for it can block.
            threading.Thread(target=_hold_until, args=[self._released], daemon=True).start()
        elif not wanted and self._released:
            self._released.set()
            self._released = None


def _hold_until(released: threading.Event) -> None:
    from wakepy import keep

    # On battery, Windows with Modern Standby sleeps soon after its screen goes dark, whatever is running.
    mode = keep.presenting if sys.platform == "win32" else keep.running
    try:
        with mode(on_fail="pass"):
            released.wait()
    except Exception as error:
        logger.warning("This computer can't be kept awake: %s", error)
