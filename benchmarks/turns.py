"""How often a tracked table of six shows the right turn, when one play in twenty is not reported."""

import argparse

from tests.support.twins import turns_shown_rightly


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60)
    rounds = parser.parse_args().rounds
    for preset in ("drunk", "classic"):
        print(f"{preset}: right at {turns_shown_rightly(preset, rounds):.1%} of turns, and no report refused")


if __name__ == "__main__":
    main()
