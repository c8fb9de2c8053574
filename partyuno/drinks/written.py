"""The dares and questions that players have written."""

from msgspec import Struct

from partyuno.drinks.lines import GuestsLineKind
from partyuno.uno.moves import SeatId


class WrittenLine(Struct, frozen=True):
    seat: SeatId
    deck: GuestsLineKind
    text: str
    by_host: bool
    approved: bool = False
    phone_is_gone: bool = False  # Another phone has had the seat since, and is not shown the line.

    def waits(self, has_drinks: bool) -> bool:
        """With drinks off, children may be playing, so a host reads a guest's line first."""
        return not (has_drinks or self.by_host or self.approved)
