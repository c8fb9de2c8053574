"""The result of reading one picture. The server imports this without loading OpenCV or Pillow."""

from typing import Literal, TypeAlias

from msgspec import Struct

from partyuno.uno.cards import Card

Trouble: TypeAlias = Literal["dark", "glare", "slanted", "far", "near"]
Point: TypeAlias = tuple[float, float]


class Reading(Struct, frozen=True):
    cards: tuple[Card, ...] = ()  # What the top card may be, likeliest first. Empty if there is no card.
    sure: bool = False
    outline: tuple[Point, ...] = ()  # Its corners, as shares of the picture's width and height.
    trouble: Trouble | None = None

    @property
    def card(self) -> Card | None:
        return self.cards[0] if self.cards else None
