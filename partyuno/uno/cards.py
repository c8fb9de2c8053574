"""Each kind of card is one row. A card is its own name: `red-5`, `blue-skip`, `wild-draw4`."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from partyuno.uno.house_rules import CLASSIC, HouseRules
from partyuno.uno.refusal import Refusal, quoted, suggestion
from partyuno.words.text import Text, Words

Card: TypeAlias = str
Color: TypeAlias = str
Effect: TypeAlias = Literal["skip", "reverse", "swap", "rotate", "shuffle"]


class Kind(Struct, frozen=True):
    face: str
    name: Words
    one: Text  # As in “played a Skip”.
    glyph: str  # What the pages print on it, or the sprite that they draw.
    wild: bool = False  # Otherwise it comes in each colour.
    copies: int | str = 2  # In one deck, or the house rule that says how many are added.
    asks: tuple[Literal["color", "target"], ...] = ()
    penalty: int = 0
    effect: Effect | None = None
    effect_needs: str | None = None  # What the house rules must say, or it has no effect and asks no target.
    restricted: bool = False  # The `draw4` house rule governs it, and it never opens a round.

    @property
    def costs_a_turn(self) -> bool:
        return self.effect in ("skip", "reverse")

    @property
    def moves_hands(self) -> bool:
        return self.effect in ("swap", "rotate", "shuffle")

    def effect_under(self, house_rules: HouseRules) -> Effect | None:
        return None if self.effect_needs and not getattr(house_rules, self.effect_needs) else self.effect


def _number(digit: str, **traits: Any) -> Kind:
    return Kind(
        digit, digit, Text("an 8") if digit == "8" else Text("a {number}", number=digit), digit, **traits
    )


KINDS = (
    _number("0", copies=1, effect="rotate", effect_needs="zeros_rotate"),
    *(_number(number) for number in "123456"),
    _number("7", asks=("target",), effect="swap", effect_needs="sevens_swap"),
    *(_number(number) for number in "89"),
    Kind("skip", Text("Skip"), Text("a Skip"), "#face-skip", effect="skip"),
    Kind("reverse", Text("Reverse"), Text("a Reverse"), "#face-reverse", effect="reverse"),
    Kind("draw2", Text("Draw Two"), Text("a Draw Two"), "+2", penalty=2),
    Kind("wild", Text("Wild"), Text("a Wild"), "", wild=True, copies=4, asks=("color",)),
    Kind(
        "draw4",
        Text("Wild Draw Four"),
        Text("a Wild Draw Four"),
        "+4",
        wild=True,
        copies=4,
        asks=("color",),
        penalty=4,
        restricted=True,
    ),
    Kind(
        "blank",
        Text("Blank Wild"),
        Text("a Blank Wild"),
        "?",
        wild=True,
        copies="blank_wilds",
        asks=("color",),
    ),
    Kind(
        "swap",
        Text("Swap Hands"),
        Text("a Swap Hands"),
        "#face-swap",
        wild=True,
        copies="swap_wilds",
        asks=("color", "target"),
        effect="swap",
    ),
    Kind(
        "shuffle",
        Text("Shuffle Hands"),
        Text("a Shuffle Hands"),
        "#face-shuffle",
        wild=True,
        copies="shuffle_wilds",
        asks=("color",),
        effect="shuffle",
    ),
)
COLORS = ("red", "yellow", "green", "blue")
WILD, DRAW4, BLANK = "wild", "wild-draw4", "wild-blank"

KIND: dict[Card, Kind] = {
    **{f"{color}-{kind.face}": kind for color in COLORS for kind in KINDS if not kind.wild},
    **{WILD if kind.face == WILD else f"wild-{kind.face}": kind for kind in KINDS if kind.wild},
}
CARDS = tuple(KIND)
# A table that reports only moments may name a face and no colour, where a card would stand.
KIND_NAMED: dict[Card, Kind] = KIND | {kind.face: kind for kind in KINDS if not kind.wild}
PENALTIES = {kind.penalty for kind in KINDS if kind.penalty}
KIND_OF_FACE = {kind.face: kind for kind in KINDS}
FACE = {card: kind.face for card, kind in KIND.items()}
PRINTED_COLOR = {card: None if kind.wild else card.partition("-")[0] for card, kind in KIND.items()}

_RANK = {card: rank for rank, card in enumerate(CARDS)}


def deck(decks: int = 1, house_rules: HouseRules = CLASSIC) -> list[Card]:
    fixed = [
        (kind.wild, copy, _RANK[card], card)
        for card, kind in KIND.items()
        if isinstance(kind.copies, int)
        for copy in range(kind.copies)
    ]
    added = [
        card
        for card, kind in KIND.items()
        if isinstance(kind.copies, str)
        for _ in range(getattr(house_rules, kind.copies))
    ]
    return [card for *_, card in sorted(fixed)] * decks + added


def cards_in_play(house_rules: HouseRules, real: bool) -> list[Card]:
    """One of each. A real box may hold a wild that moves hands, whatever the switches say."""
    return [
        card
        for card, kind in KIND.items()
        if isinstance(kind.copies, int) or getattr(house_rules, kind.copies) or (real and kind.moves_hands)
    ]


def hits_the_next(card: Card) -> bool:
    return bool(KIND[card].penalty) or KIND[card].effect == "skip"


def is_wild(card: Card) -> bool:
    return KIND[card].wild


def is_number(card: Card) -> bool:
    return KIND_NAMED[card].face.isdecimal()


def is_pair(first: Card, second: Card) -> bool:
    return is_number(first) and FACE[first] == FACE[second]


def in_order(cards: list[Card]) -> list[Card]:
    return sorted(cards, key=_RANK.__getitem__)


def check_card(card: str) -> None:
    if card not in FACE:
        raise Refusal(
            "unknown_card",
            Text("There is no card {card}. {hint}", card=quoted(card), hint=suggestion(card, CARDS)),
        )


def named_color(color: str | None) -> Color:
    if color is None or color not in COLORS:
        raise Refusal("needs_color", Text("Name a colour: red, yellow, green or blue."))
    return color
