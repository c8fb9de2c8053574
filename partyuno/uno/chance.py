"""The rules get their luck handed to them."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Chance:
    """Without a generator, shuffling keeps the order, as a script needs."""

    def __init__(self, random: Random | None = None) -> None:
        self._random = random

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        shuffled = list(items)
        if self._random:
            self._random.shuffle(shuffled)
        return shuffled
