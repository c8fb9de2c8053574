"""What a move, a view, an undo and a reopening cost as a party grows old. Six players, `drunk` rules."""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from tests.support.evening import Evening

AGES = (20, 200)
SAMPLES = 1000
NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo")


def microseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1e6


def move(night: Any) -> float:
    """From the command to all eight views, saved on the way."""
    if not night.party.playing:
        night.host.do("start_round")
    night.now += 7
    phone = night.on_turn()
    return microseconds(partial(phone.do, **phone.moves[0]))


def undo(night: Any) -> float:
    night.now += 20
    night.phones[0].do("play", card="red-skip")
    return microseconds(partial(night.host.do, "undo", report=night.party.revision))


def main() -> None:
    print("| Rounds | Move µs | View bytes | Undo µs | Commits | Reopen ms | µs a commit |")
    with tempfile.TemporaryDirectory() as folder:
        night = Evening(Path(folder), NAMES, preset="drunk")
        for rounds in AGES:
            while night.party.game.number < rounds:
                move(night)
            moves = [(move(night), len(night.phones[0].raw)) for _ in range(SAMPLES)]
            for command in (
                {"type": "end_round"},
                {"type": "change_settings", "table": "tracked"},
                {"type": "start_round"},
            ):
                night.host.submit(**command)
            undos = [undo(night) for _ in range(SAMPLES // 10)]
            night.host.do("end_round")
            night.host.do("change_settings", table="digital")
            commits = sum(1 for _ in night.store.commits(night.running.code))
            reopening = median(microseconds(night.restart) for _ in range(3))
            cost, size = (median(column) for column in zip(*moves, strict=True))
            figures = (rounds, cost, size, median(undos), commits, reopening / 1000, reopening / commits)
            print("|", " | ".join(f"{figure:,.0f}" for figure in figures), "|")
        night.store.close()


if __name__ == "__main__":
    main()
