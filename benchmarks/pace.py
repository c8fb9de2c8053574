"""What `steady` makes of two-hour evenings of `drunk`, and how long party moments hold the table."""

import argparse
from itertools import product

from tests.support.night import Night, pace_of, share_held


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=6)
    seeds = range(parser.parse_args().evenings)
    print("| Players | Water | Sips an hour | Big moments whole | Rounds with Same card | With No card |")
    for players in (2, 3, 4, 6, 8):
        water, sips, *shares = pace_of([Night(players, seed) for seed in seeds])
        print(f"| {players} | {water:.0%} | {sips:.0f} | {' | '.join(f'{each:.0%}' for each in shares)} |")
    for preset, players in product(("party", "family"), (2, 4, 8)):
        held = share_held([Night(players, seed, preset) for seed in seeds])
        print(f"With {players} players, the moments of {preset} hold the table for {held:.0%} of a round")


if __name__ == "__main__":
    main()
