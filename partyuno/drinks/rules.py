"""A drinking rule is a row of data: when, who, how much, and the words to show."""

from partyuno.drinks.pace import Amount
from partyuno.drinks.triggers import TRIGGERS, Moment
from partyuno.stored import Stored
from partyuno.uno.cards import (
    BLANK,
    CARDS,
    COLORS,
    FACE,
    KINDS,
    PRINTED_COLOR,
    card_name,
    with_article,
)
from partyuno.uno.events import TableKind
from partyuno.uno.house_rules import HouseRules
from partyuno.uno.table_kinds import TABLES

MOST_RULES = 50
MOST_SIPS = 20
LONGEST_TEXT = 120

WHO = {
    "player": "that player",
    "everyone": "everyone",
    "others": "everyone else",
    "left": "the player on their left",
    "right": "the player on their right",
    "chosen": "someone they pick",
}
CARD_FILTERS = {
    **{kind.face: with_article(kind.name) for kind in KINDS if kind.face != "blank"},
    BLANK: "a Blank Wild",
    **{color: f"a {color} card" for color in COLORS},
    **{card: with_article(card_name(card)) for card in CARDS},
    "blank": "a Blank Wild",
}
_NEEDS_HOUSE_RULE = {"jumped_in": ("jump_in", "Jump-in"), "hands_swapped": ("seven_zero", "7-0")}


class DrinkingRule(Stored, frozen=True, omit_defaults=True):
    when: str
    who: str
    card: str | None = None
    sips: int = 0
    per_card: bool = False
    finish: bool = False
    text: str = ""
    on: bool = True

    @property
    def is_dare(self) -> bool:
        return not (self.sips or self.finish)

    @property
    def is_for_blank(self) -> bool:
        return self.card in (BLANK, "blank")

    @property
    def label(self) -> str:
        if self.when == "called_out" and self.text:
            return self.text
        if self.card:
            name = CARD_FILTERS[self.card].split(" ", 1)[1]
            return f"Any {name}"
        return TRIGGERS[self.when].label

    @property
    def price(self) -> str:
        return Amount(self.sips, self.finish).worded().lower() + (" a card" if self.per_card else "")

    def amount_for(self, moment: Moment, place: int) -> Amount | None:
        """What this rule, at that place in its list, asks for the moment. None if it doesn't fire."""
        if moment.when != self.when or moment.rule not in (None, place):
            return None
        card = moment.card
        if self.card and not (card and self.card in (card, FACE[card], PRINTED_COLOR[card])):
            return None
        times = moment.cards if self.per_card and moment.cards is not None else 1
        return Amount(self.sips * times, self.finish) if times else None

    def sentence(self) -> str:
        phrase = f"plays {CARD_FILTERS[self.card]}" if self.card else TRIGGERS[self.when].phrase
        does = (
            "gets a dare"
            if self.is_dare
            else "finishes their drink"
            if self.finish
            else f"drinks {self.price}"
        )
        return f"When someone {phrase}, {WHO[self.who]} {does}" + (f": “{self.text}”" if self.text else ".")

    def caveat(self, table: TableKind, house_rules: HouseRules) -> str | None:
        """Why this rule can't fire as written, with this table and these house rules."""
        if not TABLES[table].counts_cards:
            if self.when == "card_played":
                return "Can't fire here: this table doesn't report single cards."
            return "Counts once here: this table doesn't count cards." if self.per_card else None
        key, label = _NEEDS_HOUSE_RULE.get(self.when, (None, None))
        if key and not getattr(house_rules, key):
            return f"Can't fire while {label} is off."
        if self.when == "challenge_lost" and house_rules.draw4 != "challenge":
            return "Can't fire while a Wild +4 can't be challenged."
        if self.is_for_blank and not house_rules.blank_wilds:
            return "Can't fire while there are no blank wilds."
        return None
