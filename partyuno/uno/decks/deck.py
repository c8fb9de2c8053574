"""What a box of cards is made of. A deck is a value, which the rules read from the round."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct

from partyuno.words.text import Text, Words

Color: TypeAlias = str
Card: TypeAlias = str  # As it is matched and named: `red-5`, `blue-skip`, `wild-draw4`.
PhysicalCard: TypeAlias = str  # A card for each side of the deck: `red-5`, or `red-5/pink-2`.
Effect: TypeAlias = Literal[
    "skip",
    "reverse",
    "swap",
    "rotate",
    "shuffle",
    "skip_all",
    "flip",
    "discard_all",
    "draw_color",
    "roulette",
]

HEAVY_HIT_CARDS = 4


class Kind(Struct, frozen=True):
    """A face, either as a wild or in each colour."""

    face: str
    name: Words
    one: Text  # As in “played a Skip”.
    glyph: str = ""  # What the pages print on it, or the sprite that they draw.
    drawing: str = ""  # An SVG path for the pages to stroke, in a square of 24.
    wild: bool = False
    asks: tuple[Literal["color", "target"], ...] = ()
    penalty: int = 0
    effect: Effect | None = None
    effect_needs: str | None = None  # What the house rules must say, or it has no effect and asks no target.
    restricted: bool = False  # The `draw4` house rule governs it.
    help: Text | None = None  # For a card that someone who knows the standard game would ask about.

    def card_in(self, color: Color) -> Card:
        if not self.wild:
            return f"{color}-{self.face}"
        return "wild" if self.face == "wild" else f"wild-{self.face}"

    @property
    def deflects(self) -> bool:
        return self.effect in ("skip", "reverse") and not self.penalty

    @property
    def draws_for_color(self) -> bool:
        return self.effect in ("draw_color", "roulette")

    @property
    def makes_someone_draw(self) -> bool:
        return bool(self.penalty) or self.draws_for_color

    @property
    def is_heavy(self) -> bool:
        """Drawing for a colour takes four or five cards on average."""
        return self.penalty >= HEAVY_HIT_CARDS or self.draws_for_color

    @property
    def moves_hands(self) -> bool:
        return self.effect in ("swap", "rotate", "shuffle")

    def costs_a_turn(self, players: int | None) -> bool:
        is_a_skip = self.effect in ("skip", "skip_all") or (self.effect == "reverse" and players == 2)
        return is_a_skip or self.makes_someone_draw

    def effect_under(self, house_rules: object) -> Effect | None:
        return None if self.effect_needs and not getattr(house_rules, self.effect_needs) else self.effect


class Suit(Struct, frozen=True):
    """A colour, with its words and its look."""

    color: Color
    label: Text
    name: Text  # As in “The colour is red”.
    adjective: Text
    paint: str = ""  # For CSS. The standard colours and shapes are in the pages' own files.
    shape: str = ""  # An SVG path to fill, in a square of 100, so that the colour reads in greyscale.


class Side(Struct, frozen=True, dict=True):
    suits: tuple[Suit, ...]
    kinds: tuple[Kind, ...]
    name: Literal["light", "dark"] | None = None

    @cached_property
    def colors(self) -> tuple[Color, ...]:
        return tuple(suit.color for suit in self.suits)

    @cached_property
    def cards(self) -> dict[Card, Kind]:
        """In the order of a sorted hand."""
        colored = {kind.card_in(color): kind for color in self.colors for kind in self.kinds if not kind.wild}
        return colored | {kind.card_in(""): kind for kind in self.kinds if kind.wild}


class Deck(Struct, frozen=True, dict=True, eq=False):
    key: str
    name: Text
    sides: tuple[Side, ...]
    physical_cards: tuple[PhysicalCard, ...]
    extras: Mapping[Card, str] = {}  # Each with the house rule that says how many are added.
    house_rules: Mapping[str, bool | int | str] = {}  # Where its sheet differs from the standard game.
    most_players: int = 10  # More than these take a second deck.
    restricted_name: Text | None = None  # What the `draw4` house rule is called, if it governs other cards.

    @cached_property
    def cards(self) -> dict[Card, Kind]:
        """Of every side."""
        return {card: kind for side in self.sides for card, kind in side.cards.items()}

    @cached_property
    def _ranks(self) -> dict[Card, int]:
        return {
            card: rank for rank, card in enumerate(sorted(self.cards, key=lambda each: self.cards[each].wild))
        }

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=self._ranks.__getitem__)

    def unshuffled(self, decks: int = 1, house_rules: object = None) -> list[PhysicalCard]:
        added = [card for card, rule in self.extras.items() for _ in range(getattr(house_rules, rule, 0))]
        return list(self.physical_cards) * decks + added

    def cards_in_play(self, house_rules: object, real: bool) -> list[Card]:
        """One of each. A real box may hold a wild that moves hands, whatever the switches say."""
        return [
            card
            for card, kind in self.cards.items()
            if card not in self.extras
            or getattr(house_rules, self.extras[card])
            or (real and kind.moves_hands)
        ]


def one_sided(side: Side, copies: Mapping[str, int]) -> tuple[PhysicalCard, ...]:
    """`copies` is by face, and for each colour."""
    printed = [
        (kind.wild, copy, rank, card)
        for rank, (card, kind) in enumerate(side.cards.items())
        for copy in range(copies.get(kind.face, 0))
    ]
    return tuple(card for *_, card in sorted(printed))


def card_on(side: int, physical: PhysicalCard) -> Card:
    return physical.split("/")[side]
