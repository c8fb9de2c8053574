"""Part of a view that is sent many times between changes, and so is encoded only once for each language."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from msgspec import Raw

Content = TypeVar("Content")


class EncodedOnce(Generic[Content]):
    __slots__ = ("content", "worded")

    def __init__(self, content: Content) -> None:
        self.content = content
        self.worded: dict[Hashable, Raw] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, EncodedOnce) and self.content == other.content
