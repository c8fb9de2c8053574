"""Everything that a host can choose from, and every card, for the screens to draw."""

from msgspec import Struct

from partyuno.drinks.hidden_drinks import PATTERNS
from partyuno.drinks.pace import PACES, PaceName
from partyuno.drinks.rules import (
    CARD_FILTERS,
    MOST_SHOTS,
    MOST_SIPS,
    WHO,
    DrinkingRule,
    fits,
    one_that_fits,
)
from partyuno.drinks.triggers import TRIGGERS, Trigger
from partyuno.party.parsing.rule_sets import LONGEST_SET_NAME, MOST_BYTES
from partyuno.party.state.presets import PRESETS, WITH_DRINKS, WITHOUT_DRINKS, as_shown
from partyuno.party.state.ready_made import READY_MADE
from partyuno.party.state.settings import RuleSet
from partyuno.party.views.drinks import PACE_TERMS
from partyuno.uno.card_words import COLOR_WORDS, card_label
from partyuno.uno.cards import BLANK, CARDS, FACE, KINDS, PRINTED_COLOR, WILD, Card, Color
from partyuno.uno.events import TableKind
from partyuno.uno.house_rules import GROUPS, HOUSE_RULES, TODAYS_BOX, Group, HouseRule, Value
from partyuno.uno.table_kinds import TABLES
from partyuno.words.text import Text, Words


class ColorRow(Struct):
    label: Text
    inline: Text


class KindRow(Struct):
    face: str
    label: Words
    glyph: str
    wild: bool


class CardRow(Struct):
    color: Color | None
    face: str
    label: Words


class TableChoice(Struct):
    key: TableKind
    label: Text
    help: Text
    holds_cards: bool
    counts_cards: bool


class PresetChoice(Struct):
    key: str
    label: Words
    help: Text | None  # With drinks, if it has any.
    dry_help: Text | None  # Without them, if anything is left of it.
    rule_set: RuleSet


class PaceChoice(Struct):
    key: PaceName
    label: Text
    inline: Text
    help: Text


class HouseRuleChoice(Struct):
    key: str
    group: Group
    label: Text
    help: Text
    values: list[tuple[Value, Text]]
    digital_only: bool


class TriggerChoice(Struct):
    key: str
    phrase: Text
    per_card: bool
    card_filters: list[str]  # Those that can narrow it.


class Limits(Struct):
    """No field is given a `maxlength`, which counts an emoji as several letters and would cut one."""

    sips: int = MOST_SIPS
    shots: int = MOST_SHOTS
    bytes: int = MOST_BYTES
    set_name: int = LONGEST_SET_NAME


class Catalog(Struct):
    colors: dict[Color, ColorRow]
    kinds: list[KindRow]
    cards: dict[Card, CardRow]
    tables: list[TableChoice]
    presets: list[PresetChoice]
    paces: list[PaceChoice]
    groups: list[tuple[Group, Text]]
    house_rules: list[HouseRuleChoice]
    todays_box: dict[str, int]
    triggers: list[TriggerChoice]
    who: list[tuple[str, Text]]
    card_filters: list[tuple[str, Text]]
    ready_made: list[tuple[Text, list[tuple[Text, DrinkingRule]]]]  # By heading.
    hidden_drinks: dict[str, str]  # For each amount, a pattern of the words that name it.
    our_words: list[tuple[str, Words]]  # Of the rules above: as they are stored, and as they are read.
    limits: Limits


# A single coloured card is too rare to be worth a place in the menu. A wild is there once.
_MENU_FILTERS = [key for key in CARD_FILTERS if key in (WILD, BLANK) or key not in (*CARDS, "blank")]
_OUR_RULES = [
    *(rule for preset in PRESETS.values() for rule in preset.drinking_rules),
    *(rule for shelf in READY_MADE.values() for rule in shelf.values()),
]


def _filters_of(trigger: Trigger) -> list[str]:
    return [key for key in _MENU_FILTERS if any(fits(key, card) for card in trigger.caused_by)]


def _pace_help(key: str) -> Text:
    if key in PACES:
        return Text("At most {most} sips an hour.", most=PACES[key].most_in_an_hour)
    return Text("No limit. This can reach binge pace.")


def _house_rule(key: str, rule: HouseRule) -> HouseRuleChoice:
    values = [(value, term.label) for value, term in rule.values.items()]
    return HouseRuleChoice(key, rule.group, rule.label, rule.help, values, rule.digital_only)


CATALOG = Catalog(
    colors={color: ColorRow(words.label, words.name) for color, words in COLOR_WORDS.items()},
    kinds=[KindRow(kind.face, kind.name, kind.glyph, kind.wild) for kind in KINDS],
    cards={card: CardRow(PRINTED_COLOR[card], FACE[card], card_label(card)) for card in CARDS},
    tables=[
        TableChoice(key, table.name.label, table.help, table.holds_cards, table.counts_cards)
        for key, table in TABLES.items()
    ],
    presets=[
        PresetChoice(key, as_shown(each.name), WITH_DRINKS.get(key), WITHOUT_DRINKS.get(key), each)
        for key, each in PRESETS.items()
    ],
    paces=[PaceChoice(key, term.label, term.inline, _pace_help(key)) for key, term in PACE_TERMS.items()],
    groups=list(GROUPS.items()),
    house_rules=[_house_rule(key, rule) for key, rule in HOUSE_RULES.items()],
    todays_box=TODAYS_BOX,
    triggers=[
        TriggerChoice(key, trigger.phrase, trigger.per_card, _filters_of(trigger))
        for key, trigger in TRIGGERS.items()
    ],
    who=[(key, who.label) for key, who in WHO.items()],
    card_filters=[(key, one_that_fits(key)) for key in _MENU_FILTERS],
    ready_made=[(heading, list(shelf.items())) for heading, shelf in READY_MADE.items()],
    hidden_drinks=PATTERNS,
    our_words=[(text, as_shown(text)) for text in dict.fromkeys(rule.text for rule in _OUR_RULES) if text],
    limits=Limits(),
)
