"""What a card's name means. That is the same in every box, so a stored drink or rule needs no deck."""

from partyuno.uno.decks import DECKS
from partyuno.uno.decks.deck import Card, Color, Deck, Kind, Side, Suit
from partyuno.uno.refusal import Refusal, quoted, suggestion
from partyuno.words.text import Listed, Text

__all__ = ["Card", "Color"]

_SIDES = [side for deck in DECKS.values() for side in deck.sides]

SUIT: dict[Color, Suit] = {suit.color: suit for side in _SIDES for suit in side.suits}
KIND: dict[Card, Kind] = {card: kind for side in _SIDES for card, kind in side.cards.items()}
FACE = {card: kind.face for card, kind in KIND.items()}
PRINTED_COLOR = {card: None if kind.wild else card.partition("-")[0] for card, kind in KIND.items()}
# A table that reports only moments may name a face and no colour, where a card would stand.
KIND_NAMED: dict[Card, Kind] = KIND | {kind.face: kind for kind in KIND.values() if not kind.wild}
# One face may be on a coloured card in one box, and on a wild in another.
KINDS_OF_FACE = {
    face: list(dict.fromkeys(kind for kind in KIND.values() if kind.face == face)) for face in FACE.values()
}


def hits_the_next(card: Card) -> bool:
    """Whether it costs the player after its own a turn, whichever way play ran before."""
    kind = KIND[card]
    return kind.effect == "skip" or (kind.makes_someone_draw and kind.effect != "reverse")


def is_wild(card: Card) -> bool:
    return KIND[card].wild


def is_number(card: Card) -> bool:
    return KIND_NAMED[card].face.isdecimal()


def is_pair(first: Card, second: Card) -> bool:
    return is_number(first) and FACE[first] == FACE[second]


def check_card(deck: Deck, card: str) -> None:
    if card in deck.cards:
        return
    if card in KIND_NAMED and not any(kind.face == card for kind in deck.cards.values()):
        fault = Text("{card} is from another box. This table plays {box}.", card=quoted(card), box=deck.name)
    else:
        fault = Text("There is no card {card}. {hint}", card=quoted(card), hint=suggestion(card, deck.cards))
    raise Refusal("unknown_card", fault)


def named_color(side: Side, color: str | None) -> Color:
    if color is None or color not in side.colors:
        colors = Listed((suit.name for suit in side.suits), "or")
        raise Refusal("needs_color", Text("Name a colour: {colors}.", colors=colors))
    return color
