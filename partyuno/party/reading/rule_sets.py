"""Reads a rule set from whatever a file, a request or the editor sends."""

from collections.abc import Mapping
from typing import Any, cast

from msgspec.structs import replace

from partyuno.drinks.pace import PACE_LABELS, PaceName
from partyuno.drinks.rules import CARD_FILTERS, LONGEST_TEXT, MOST_RULES, MOST_SIPS, WHO, DrinkingRule
from partyuno.drinks.triggers import TRIGGERS
from partyuno.party.reading.json_input import bad, described, fields, items, switch, whole_number, word
from partyuno.party.state.names import listed, tidied
from partyuno.party.state.presets import PRESETS
from partyuno.party.state.settings import RuleSet, Settings
from partyuno.uno.events import TableKind
from partyuno.uno.house_rules import HOUSE_RULES, HouseRules, Value
from partyuno.uno.table_kinds import TABLES

MOST_BYTES = 64 * 1024
LONGEST_SET_NAME = 40
RULE_SET_KEYS = ("name", "preset", "house_rules", "drinking_rules")
SETTINGS_KEYS = (*RULE_SET_KEYS, "table", "pace")


def read_rule_set(value: object) -> RuleSet:
    return rule_set_from(fields(value, RULE_SET_KEYS, "The rule set"))


def settings_from(given: Mapping[str, Any]) -> Settings:
    return Settings(
        rule_set_from(given),
        table=cast(TableKind, word(given.get("table", "digital"), TABLES, "“table”")),
        pace=cast(PaceName, word(given.get("pace", "steady"), PACE_LABELS, "“pace”")),
    )


def rule_set_from(given: Mapping[str, Any]) -> RuleSet:
    preset = PRESETS[word(given.get("preset", "classic"), PRESETS, "“preset”")]
    rule_set = amended(preset, given)
    return rule_set if rule_set == preset or "name" in given else replace(rule_set, name="")


def amended(rule_set: RuleSet, given: Mapping[str, Any]) -> RuleSet:
    if "name" in given:
        rule_set = replace(rule_set, name=_text(given["name"], LONGEST_SET_NAME, "“name”"))
    if "house_rules" in given:
        rule_set = replace(rule_set, house_rules=_house_rules(rule_set.house_rules, given["house_rules"]))
    if "drinking_rules" in given:
        rule_set = replace(rule_set, drinking_rules=_drinking_rules(given["drinking_rules"]))
    return rule_set


def _house_rules(base: HouseRules, value: object) -> HouseRules:
    overrides = fields(value, HOUSE_RULES, "“house_rules”", keep_null=True)
    return replace(base, **{key: _house_rule(key, chosen) for key, chosen in overrides.items()})


def _house_rule(key: str, value: Any) -> Value:
    rule, where = HOUSE_RULES[key], f"The house rule “{key}”"
    values = list(rule.values)
    if isinstance(values[0], bool):
        return switch(value, where)
    if isinstance(values[0], str):
        return word(value, values, where)
    if not rule.allows(value):
        span = f"0, or {values[1]}" if values[1] - values[0] > 1 else values[0]
        raise bad(f"{where} should be {span} to {values[-1]}, not {described(value)}.")
    return int(value)


def _drinking_rules(value: object) -> tuple[DrinkingRule, ...]:
    rules = items(value, "“drinking_rules”")
    if len(rules) > MOST_RULES:
        raise bad(f"“drinking_rules” has {len(rules)} rules. The limit is {MOST_RULES}.")
    return tuple(_drinking_rule(rule, f"Drinking rule {place}") for place, rule in enumerate(rules, 1))


def _drinking_rule(value: object, where: str) -> DrinkingRule:
    given = fields(value, DrinkingRule.__struct_fields__, where)
    if "when" not in given:
        raise bad(f"{where} needs a “when”, such as “turn_lost”.")
    card = given.get("card")
    rule = DrinkingRule(
        when=word(given["when"], TRIGGERS, f"{where}: “when”"),
        who=word(given.get("who", "player"), WHO, f"{where}: “who”"),
        card=None if card is None else word(str(card), CARD_FILTERS, f"{where}: “card”"),
        sips=whole_number(given["sips"], 1, MOST_SIPS, f"{where}: “sips”") if "sips" in given else 0,
        per_card=switch(given.get("per_card", False), f"{where}: “per_card”"),
        finish=switch(given.get("finish", False), f"{where}: “finish”"),
        text=_text(given.get("text", ""), LONGEST_TEXT, f"{where}: “text”"),
        on=switch(given.get("on", True), f"{where}: “on”"),
    )
    if fault := _contradiction(rule):
        raise bad(f"{where} {fault}.")
    return rule


def _contradiction(rule: DrinkingRule) -> str | None:
    if rule.is_dare and not rule.text:
        return "needs “sips”, “finish”, or a “text” for a dare"
    if rule.sips and rule.finish:
        return "has both “sips” and “finish”. Keep one"
    if rule.card and rule.when != "card_played":
        return "has a “card”, which only goes with “card_played”"
    if rule.per_card and not rule.sips:
        return "has “per_card”, which needs “sips”"
    if rule.per_card and not TRIGGERS[rule.when].counts_cards:
        counting = [f"“{when}”" for when, trigger in TRIGGERS.items() if trigger.counts_cards]
        return f"has “per_card”, which only goes with {listed(counting, 'or')}"
    return None


def _text(value: object, longest: int, where: str) -> str:
    if not isinstance(value, str):
        raise bad(f"{where} should be text in quotes, not {described(value)}.")
    if len(text := tidied(value)) > longest:
        raise bad(f"{where} is too long. The limit is {longest} letters.")
    return text
