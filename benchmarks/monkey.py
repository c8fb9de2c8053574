"""The tests' monkey, at many more parties. It fails at the first fault, and names that party's seed."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.monkey import STEPS, Monkey


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parties", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    seen: Counter[object] = Counter()
    for seed in range(options.first_seed, options.first_seed + options.parties):
        with tempfile.TemporaryDirectory() as folder:
            try:
                seen += Monkey(Path(folder), seed).play()
            except Exception as error:
                error.add_note(f"The seed was {seed}.")
                raise
    games, calls = seen["PromptOpened"], seen["DrinkCalled"]
    print(f"{options.parties:,} parties of {STEPS} steps, with {games:,} games and {calls:,} calls: no fault")


if __name__ == "__main__":
    main()
