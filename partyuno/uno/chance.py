"""The rules get their luck handed to them. No other file below `live` may import `random`."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Chance:
    """Without a generator there is no luck, as a script needs: order is kept, and nothing just happens."""

    def __init__(self, random: Random | None = None) -> None:
        self._random = random

    @classmethod
    def seeded(cls, seed: float | str) -> "Chance":
        return cls(Random(seed))

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        shuffled = list(items)
        if self._random:
            self._random.shuffle(shuffled)
        return shuffled

    def one_of(self, items: Sequence[Item]) -> Item:
        return self._random.choice(items) if self._random else items[0]

    def between(self, low: float, high: float) -> float:
        return self._random.uniform(low, high) if self._random else low

    def happens(self, likelihood: float) -> bool:
        return self._random is not None and self._random.random() < likelihood


NO_LUCK = Chance()
