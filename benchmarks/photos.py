"""How well the reader does on a folder of photos, and on drawn scenes that have no face-up card on top."""

import argparse
import json
import time
from collections import defaultdict
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from partyuno.camera.model import FOLDER
from partyuno.camera.pictures import opened
from partyuno.camera.reader import Reader
from partyuno.camera.reading import Reading
from training.scenes import scenes
from training.symbols import BUILT_IN_FONT

PILES = "piles"  # The folder that holds composites rather than photos.
BACKS = "backs"  # The folder of cards that lie face down. They need no labels.
ANY_SIZE = 10**8


class Result(NamedTuple):
    right: bool
    sure: bool
    seconds: float


def row(name: str, results: list[Result]) -> str:
    right, sure = sum(each.right for each in results), [each.right for each in results if each.sure]
    milliseconds = [each.seconds * 1000 for each in results]
    cells = (
        f"{right / len(results):.1%}",
        f"{len(sure) / len(results):.1%}",
        f"{sum(sure)} of {len(sure)}",
        f"{median(milliseconds):.1f}",
        f"{max(milliseconds):.1f}",
    )
    return f"| {name} | {len(results)} | {' | '.join(cells)} |"


def mistake(name: str, reading: Reading) -> str:
    return f"{name}: {', '.join(reading.cards) or 'no card'}{', sure' if reading.sure else ''}"


def false_cards(what: str, readings: list[Reading]) -> str:
    seen, sure = sum(bool(each.cards) for each in readings), sum(each.sure for each in readings)
    return f"Of {len(readings)} {what}, it saw a card in {seen}, and was sure of {sure}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="with a labels.json that maps each file to its card")
    parser.add_argument("--without", nargs="*", default=[], help="subfolders to leave unseen")
    parser.add_argument("--model", type=Path, default=FOLDER)
    parser.add_argument("--bare", type=int, default=2000, help="how many scenes with no card to draw")
    options = parser.parse_args()
    reader, by_folder = Reader(options.model), defaultdict(list)

    def read(data: bytes) -> Reading:
        return reader.read(opened(data, ANY_SIZE))

    bare = islice(scenes(Random("bare"), no_card_share=1, fonts=(BUILT_IN_FONT,)), options.bare)
    bare_readings = [read(scene.jpeg) for scene in bare]
    for name, card in json.loads((options.folder / "labels.json").read_text()).items():
        if (folder := Path(name).parent.name) not in options.without:
            data, began = (options.folder / name).read_bytes(), time.process_time()
            reading = read(data)
            by_folder[folder].append(Result(reading.card == card, reading.sure, time.process_time() - began))
            if reading.card != card:
                print(mistake(name, reading))
    paths = [] if BACKS in options.without else sorted((options.folder / BACKS).glob("*"))
    backs = {f"{BACKS}/{path.name}": read(path.read_bytes()) for path in paths}
    for name, reading in backs.items():
        if reading.cards:
            print(mistake(name, reading))
    print("| Folder | Pictures | Right | Sure | Right when sure | Median CPU ms | Longest |")
    for folder, results in by_folder.items():
        print(row(folder, results))
    print(
        row("All photos", [each for name, results in by_folder.items() if name != PILES for each in results])
    )
    print(false_cards("photos of backs", list(backs.values())))
    print(false_cards("drawn scenes with no card", bare_readings))


if __name__ == "__main__":
    main()
