"""Taps, cards and drinks at a table under a camera. Every picture is drawn, and then read."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.evening import evenings
from tests.support.sloppy import wrong_and_missed
from tests.support.watched import TABLES, watched_evening

ROUNDS_AN_EVENING = 4


def row(name: str, totals: Counter[str]) -> str:
    wrong, missed = wrong_and_missed(totals)
    cells = (
        f"{totals['camera'] / totals['keypad']:.1%}",
        f"{totals['taken_wrongly']} of {totals['cards']:,}",
        f"{totals['ended_with_one_tap']} of {totals['rounds']}",
        f"{wrong:.1%} of {totals['called']:,}",
        f"{missed:.1%}",
    )
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=12, help=f"of {ROUNDS_AN_EVENING} rounds each")
    seeds = range(parser.parse_args().evenings)
    print("| Table | Taps, of a keypad's | False cards | Ends in one tap | Drinks wrong | Missed |")
    for name, table in TABLES.items():
        totals: Counter[str] = Counter()
        with tempfile.TemporaryDirectory() as folder, evenings(Path(folder)) as evening:
            for seed in seeds:
                totals += watched_evening(evening, seed=seed, rounds=ROUNDS_AN_EVENING, drawn=True, **table)
        print(row(name, totals))


if __name__ == "__main__":
    main()
