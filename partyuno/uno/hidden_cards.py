"""Where the cards are at a digital table. No view is given any of this whole."""

from msgspec import Struct

from partyuno.uno import events as e
from partyuno.uno.decks.deck import PhysicalCard
from partyuno.uno.moves import SeatId


class Hidden(Struct):
    """Its lists are replaced, never changed, so that copies can share them."""

    hands: dict[SeatId, list[PhysicalCard]]
    draw_pile: list[PhysicalCard]
    discards: list[PhysicalCard]  # Oldest first; the last is the top card.
    evidence: e.EvidenceKept | None = None
    shown: e.EvidenceShown | None = None
