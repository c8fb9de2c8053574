"""How often a bot beats three players who play a random card whenever they can."""

import argparse

from tests.support.contest import share_won_by_a_bot


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    rounds = parser.parse_args().rounds
    print(f"The bot won {share_won_by_a_bot(rounds):.1%} of {rounds:,} rounds, where its share is 25%")


if __name__ == "__main__":
    main()
