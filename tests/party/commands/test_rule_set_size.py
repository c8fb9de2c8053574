"""Any set that a party holds can be exported and imported again."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from partyuno.drinking_rules.rule import DrinkingRule
from partyuno.party.parsing.json_input import read_json
from partyuno.party.parsing.rule_sets import MOST_BYTES, read_rule_set, settings_from
from partyuno.uno.house_rules import HOUSE_RULES
from tests.support.table import refusal

FAMILY = "👨\u200d👩\u200d👧\u200d👦"  # One letter, of 25 bytes.


def rule(number, letter=FAMILY, letters=297):
    return {"when": "called_out", "who": "player", "sips": 1, "text": f"{number} {letter * letters}"}


def exported(night):
    saved = msgspec.to_builtins(night.party.settings.rule_set) | {"drinks": False}
    return json.dumps(saved, indent=2, ensure_ascii=False).encode()


def test_the_fullest_set_that_the_editor_can_make_is_imported_again(evening):
    night, refused = evening("Ann"), set()
    for number, letters in enumerate([297] * 10 + [100, 50, 25, 12, 6, 3, 1, 0, 0, 0]):
        refused.add(night.host.submit(type="add_rule", rule=rule(number, letters=letters)).get("reason"))
    assert refused == {None, "too_big"}
    lines = {"dares": [f"{number}x {FAMILY * 195}" for number in range(220)]}
    while night.host.submit(type="change_settings", lines=lines).get("reason") == "too_big":
        del lines["dares"][-5:]
    longest = {key: max(each.values, key=lambda value: len(str(value))) for key, each in HOUSE_RULES.items()}
    night.host.do("change_settings", name=("😀" + "\U000e0100" * 15) * 40, house_rules=longest)
    assert len(exported(night)) > 0.95 * MOST_BYTES
    assert read_rule_set(read_json(exported(night), MOST_BYTES)) == night.party.settings.rule_set
    for id in night.party.drinks.rule_ids:
        night.host.do("change_rule", rule_id=id, on=False)


TOO_MANY = [rule(number) for number in range(9)]


@pytest.mark.parametrize(
    "command",
    [
        {"type": "add_rule", "rule": rule(9)},
        {"type": "change_rule", "rule_id": 8, "rule": rule(8)},
        {"type": "change_settings", "drinking_rules": TOO_MANY},
        {"type": "load_rules", "rules": {"drinking_rules": TOO_MANY}},
    ],
    ids=lambda command: command["type"],
)
def test_every_command_has_the_same_limit(evening, command):
    night = evening("Ann", drinking_rules=[*TOO_MANY[:8], rule(8, letters=1)])
    assert night.host.submit(**command).get("reason") == "too_big"


def test_a_new_party_has_the_same_limit():
    assert refusal(settings_from, {"drinking_rules": TOO_MANY}).reason == "too_big"


def test_fifty_of_the_longest_rules_fit_in_japanese():
    assert settings_from({"drinking_rules": [rule(number, "飲") for number in range(50)]})


def test_a_party_that_was_stored_over_the_limit_opens_and_can_only_shrink(evening):
    night, settings = evening(), settings_from({})
    rule_set = replace(settings.rule_set, drinking_rules=tuple(DrinkingRule(**rule(n)) for n in range(12)))
    night.running, key = night.parties.create(replace(settings, rule_set=rule_set))
    night.devices = []
    night.restart()
    host = night.connect(key)
    assert host.submit(type="add_rule", rule=rule(12, letters=1)).get("reason") == "too_big"
    host.do("change_settings", name="Friday", pace="easy", house_rules={"turn_seconds": 120})
    host.do("change_rule", rule_id=0, on=False)
    host.do("change_rule", rule_id=1, rule=rule(1, letters=200))
    host.do("remove_rule", rule_id=2)
    assert len(night.party.settings.rule_set.drinking_rules) == 11
