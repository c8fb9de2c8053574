"""What waits for the player on turn: a number of cards, or cards until a colour comes."""

from msgspec import Struct

from partyuno.uno import events as e
from partyuno.uno.cards import KIND_NAMED, Card
from partyuno.uno.moves import SeatId

WRONG_CHALLENGE_CARDS = 2


class Penalty(Struct, frozen=True):
    count: int = 0
    for_color: bool = False  # Cards are drawn until the colour in force comes, and then `count` more.
    accused: SeatId | None = None  # Whom its victim may challenge.

    @classmethod
    def of(cls, card: Card) -> "Penalty":
        return cls(KIND_NAMED[card].penalty, KIND_NAMED[card].draws_for_color)

    def set(self) -> e.PenaltySet:
        return e.PenaltySet(self.count, self.accused, self.for_color)


NO_PENALTY = e.PenaltySet(0)
