"""Cards are their own names: `red-5`, `blue-skip`, `wild-draw4`."""

from typing import TypeAlias

from partyuno.uno.refusal import Refusal, quoted, suggestion

Card: TypeAlias = str
Color: TypeAlias = str

COLORS = ("red", "yellow", "green", "blue")
NUMBERS = tuple("0123456789")
ACTIONS = ("skip", "reverse", "draw2")
WILD, DRAW4, BLANK = "wild", "wild-draw4", "wild-blank"

CARDS = (*(f"{color}-{face}" for color in COLORS for face in NUMBERS + ACTIONS), WILD, DRAW4, BLANK)
FACE = {card: card.rpartition("-")[2] for card in CARDS}
PRINTED_COLOR = {card: None if card.startswith(WILD) else card.partition("-")[0] for card in CARDS}
FACES = tuple(dict.fromkeys(FACE.values()))
PENALTY = {"draw2": 2, "draw4": 4}

_RANK = {card: rank for rank, card in enumerate(CARDS)}
_FACE_NAMES = {
    "skip": "Skip",
    "reverse": "Reverse",
    "draw2": "Draw Two",
    "wild": "Wild",
    "draw4": "Wild Draw Four",
    "blank": "Blank Wild",
}


def deck(decks: int = 1, blanks: int = 0) -> list[Card]:
    colored = [card for card in CARDS if not is_wild(card)]
    one = colored + [card for card in colored if FACE[card] != "0"] + [WILD, DRAW4] * 4
    return one * decks + [BLANK] * blanks


def is_wild(card: Card) -> bool:
    return PRINTED_COLOR[card] is None


def is_number(card: Card) -> bool:
    return FACE[card] in NUMBERS


def in_order(cards: list[Card]) -> list[Card]:
    return sorted(cards, key=_RANK.__getitem__)


def face_name(face: str) -> str:
    return _FACE_NAMES.get(face, face)


def card_name(card: Card) -> str:
    face = face_name(FACE[card])
    return face if is_wild(card) else f"{PRINTED_COLOR[card]} {face}"


def with_article(name: str) -> str:
    return f"an {name}" if name == "8" else f"a {name}"


def check_card(card: str) -> None:
    if card not in FACE:
        raise Refusal("unknown_card", f"There is no card {quoted(card)}. {suggestion(card, CARDS)}")


def named_color(color: str | None) -> Color:
    if color is None or color not in COLORS:
        raise Refusal("needs_color", "Name a colour: red, yellow, green or blue.")
    return color
