"""The 108 cards, and the wilds that house rules add to them. The other boxes share many of these."""

from typing import Any

from partyuno.uno.decks.deck import Deck, Kind, Side, Suit, one_sided
from partyuno.words.text import Sense, Text

SUITS = (
    Suit("red", Text("Red"), Text("red"), Sense("of a card", "red")),
    Suit("yellow", Text("Yellow"), Text("yellow"), Sense("of a card", "yellow")),
    Suit("green", Text("Green"), Text("green"), Sense("of a card", "green")),
    Suit("blue", Text("Blue"), Text("blue"), Sense("of a card", "blue")),
)
COLORS = tuple(suit.color for suit in SUITS)


def _number(digit: str, **traits: Any) -> Kind:
    one = Text("an 8") if digit == "8" else Text("a {number}", number=digit)
    return Kind(digit, digit, one, digit, **traits)


def wild(face: str, name: Text, one: Text, glyph: str = "", **traits: Any) -> Kind:
    traits.setdefault("asks", ("color",))
    return Kind(face, name, one, glyph, wild=True, **traits)


ZERO = _number("0", effect="rotate", effect_needs="zeros_rotate")
ONE_TO_NINE = (
    *(_number(digit) for digit in "123456"),
    _number("7", asks=("target",), effect="swap", effect_needs="sevens_swap"),
    *(_number(digit) for digit in "89"),
)
SKIP = Kind("skip", Text("Skip"), Text("a Skip"), "#face-skip", effect="skip")
REVERSE = Kind("reverse", Text("Reverse"), Text("a Reverse"), "#face-reverse", effect="reverse")
DRAW_TWO = Kind("draw2", Text("Draw Two"), Text("a Draw Two"), "+2", penalty=2)
PLAIN_WILD = wild("wild", Text("Wild"), Text("a Wild"))
WILD_DRAW_FOUR = wild(
    "draw4", Text("Wild Draw Four"), Text("a Wild Draw Four"), "+4", penalty=4, restricted=True
)
_EXTRA_WILDS = (
    wild("blank", Text("Blank Wild"), Text("a Blank Wild"), "?"),
    wild(
        "swap",
        Text("Swap Hands"),
        Text("a Swap Hands"),
        "#face-swap",
        asks=("color", "target"),
        effect="swap",
    ),
    wild("shuffle", Text("Shuffle Hands"), Text("a Shuffle Hands"), "#face-shuffle", effect="shuffle"),
)
WILD, DRAW4, BLANK = "wild", "wild-draw4", "wild-blank"

_SIDE = Side(SUITS, (ZERO, *ONE_TO_NINE, SKIP, REVERSE, DRAW_TWO, PLAIN_WILD, WILD_DRAW_FOUR, *_EXTRA_WILDS))
_COPIES = dict.fromkeys((*"123456789", "skip", "reverse", "draw2"), 2) | {"0": 1, "wild": 4, "draw4": 4}

DECK = Deck(
    "standard",
    Sense("box", "Standard"),
    (_SIDE,),
    one_sided(_SIDE, _COPIES),
    extras={BLANK: "blank_wilds", "wild-swap": "swap_wilds", "wild-shuffle": "shuffle_wilds"},
)
