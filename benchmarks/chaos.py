"""A long bad night on a real server. It fails if a card, a move or a drink is lost or doubled."""

import argparse
import tempfile
from pathlib import Path

from tests.support.chaos import assert_nothing_is_lost_or_doubled, bad_night


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        night = bad_night(Path(folder), options.seed, options.rounds)
        moves = assert_nothing_is_lost_or_doubled(night)
    print(f"{moves:,} moves acknowledged in {night.rounds} rounds, and nothing lost, doubled or stuck")
    for mishap, times in night.done.most_common():
        print(f"{times:6,} {mishap}")


if __name__ == "__main__":
    main()
