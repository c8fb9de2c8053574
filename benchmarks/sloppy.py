"""How many drinks are wrong or missed when sloppy, late people report to a tracked table."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.evening import evenings
from tests.support.sloppy import TABLES, sloppy_evening, wrong_and_missed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=20)
    seeds = range(parser.parse_args().evenings)
    print("| Table | Drinks that are wrong | True drinks that are missed |")
    for name, table in TABLES.items():
        drinks: Counter[str] = Counter()
        with tempfile.TemporaryDirectory() as folder, evenings(Path(folder)) as evening:
            for seed in seeds:
                drinks += sloppy_evening(evening, seed=seed, **table)
        wrong, missed = wrong_and_missed(drinks)
        print(f"| {name} | {wrong:.1%} of {drinks['called']:,} | {missed:.1%} of {drinks['true']:,} |")


if __name__ == "__main__":
    main()
