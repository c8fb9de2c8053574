"""The rules in force, in words."""

from functools import lru_cache

from msgspec import Struct

from partyuno.drinks.pace import PACE_LABELS
from partyuno.party.state.settings import Settings
from partyuno.uno.cards import Card, wilds_in
from partyuno.uno.events import TableKind
from partyuno.uno.house_rules import HOUSE_RULES, HouseRules, differences
from partyuno.uno.moments import REPORTABLE
from partyuno.uno.table_kinds import TABLES


class Button(Struct, frozen=True, omit_defaults=True):
    label: str
    moment: str
    rule: int | None = None


class RulesInForce(Struct, frozen=True):
    name: str
    house: tuple[str, ...]  # Only what differs from the standard game.
    next_round: tuple[str, ...]
    drinking: tuple[tuple[str, str], ...]  # Label and price.
    drinks: bool
    pace: str
    hints: bool
    wilds: list[Card]
    buttons: tuple[Button, ...]  # For the moments that only this party's rules make worth a tap.


_FOR_WHOM = {
    "everyone": " for all",
    "others": " for the rest",
    "left": " left",
    "right": " right",
    "chosen": " to give",
}
_FIXED_BUTTONS = ("no_match", "turn_lost", "identical_played", "uno_missed")


def applying(changes: dict[str, str], table: TableKind) -> dict[str, str]:
    return {
        key: words
        for key, words in changes.items()
        if TABLES[table].holds_cards or not HOUSE_RULES[key].digital_only
    }


@lru_cache(maxsize=1024)
def rules_in_force(settings: Settings, table: TableKind, dealt: HouseRules) -> RulesInForce:
    rules = settings.drinking_rules_in_force()
    buttons = [
        Button(rule.label, rule.when, place) for place, rule in rules.items() if rule.when == "called_out"
    ]
    if not TABLES[table].counts_cards:
        extra = (
            rule for rule in rules.values() if rule.when in REPORTABLE and rule.when not in _FIXED_BUTTONS
        )
        buttons += dict.fromkeys(Button(rule.label, rule.when) for rule in extra)
    return RulesInForce(
        name=settings.rule_set.name or "Our rules",
        house=tuple(applying(differences(dealt), table).values()),
        next_round=tuple(applying(differences(settings.rule_set.house_rules, dealt), table).values()),
        drinking=tuple((rule.label, rule.price + _FOR_WHOM.get(rule.who, "")) for rule in rules.values()),
        drinks=any(not rule.is_dare for rule in rules.values()),
        pace=PACE_LABELS[settings.pace],
        hints=dealt.hints,
        wilds=wilds_in(dealt),
        buttons=tuple(buttons),
    )
