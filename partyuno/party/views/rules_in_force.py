"""The rules in force, in words."""

from functools import lru_cache

from msgspec import Struct

from partyuno.drinks.pricing import Pricing
from partyuno.drinks.rules import WHO
from partyuno.party.state.presets import as_shown
from partyuno.party.state.settings import Settings
from partyuno.party.views.drinking_rules import can_fire, label, price
from partyuno.party.views.drinks import PACE_TERMS
from partyuno.uno.cards import Card, wilds_in
from partyuno.uno.events import TableKind
from partyuno.uno.house_rules import HOUSE_RULES, HouseRules, differences
from partyuno.uno.moments import REPORTABLE
from partyuno.uno.table_kinds import TABLES
from partyuno.words.passage import Passage
from partyuno.words.text import Text, Words


class Button(Struct, frozen=True, omit_defaults=True):
    label: Words
    moment: str
    rule: int | None = None


class RulesInForce(Struct, frozen=True):
    name: Words
    house: tuple[Text, ...]  # Only what differs from the standard game.
    next_round: tuple[Text, ...]
    drinking: tuple[tuple[Words, Text], ...]  # Label and price.
    drinks: bool
    for_everyone: bool  # Some rule fills the glass in the middle.
    pace: Text
    hints: bool
    wilds: list[Card]
    buttons: tuple[Button, ...]  # For the moments that only this party's rules make worth a tap.


_FIXED_BUTTONS = ("no_match", "turn_lost", "identical_played", "uno_missed")


def applying(changes: dict[str, Text], table: TableKind) -> dict[str, Text]:
    return {
        key: words
        for key, words in changes.items()
        if TABLES[table].holds_cards or not HOUSE_RULES[key].digital_only
    }


@lru_cache(maxsize=1024)
def rules_in_force(
    settings: Settings, table: TableKind, dealt: HouseRules, pricing: Pricing
) -> Passage[RulesInForce]:
    rules = {
        place: rule
        for place, rule in settings.drinking_rules_in_force().items()
        if can_fire(rule, table, dealt)
    }
    buttons = [
        Button(label(rule), rule.when, place) for place, rule in rules.items() if rule.when == "called_out"
    ]
    if not TABLES[table].counts_cards:
        extra = (
            rule for rule in rules.values() if rule.when in REPORTABLE and rule.when not in _FIXED_BUTTONS
        )
        buttons += dict.fromkeys(Button(label(rule), rule.when) for rule in extra)
    in_force = RulesInForce(
        name=as_shown(settings.rule_set.name) or Text("Our rules"),
        house=tuple(applying(differences(dealt), table).values()),
        next_round=tuple(applying(differences(settings.rule_set.house_rules, dealt), table).values()),
        drinking=tuple(
            (label(rule), WHO[rule.who].priced.fill(price=price(rule, pricing))) for rule in rules.values()
        ),
        drinks=any(not rule.is_dare for rule in rules.values()),
        for_everyone=any(rule.who == "everyone" and rule.sips and not rule.is_big for rule in rules.values()),
        pace=PACE_TERMS[settings.pace].label,
        hints=dealt.hints,
        wilds=wilds_in(dealt),
        buttons=tuple(buttons),
    )
    return Passage(in_force)
