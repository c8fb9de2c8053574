import pytest

from partyuno.drinks.rule_ids import carried_over
from partyuno.drinks.rules import DrinkingRule
from tests.support.table import real


def rules(letters):
    """A capital is switched off."""
    return [
        DrinkingRule("called_out", "player", text=letter.lower(), on=letter.islower()) for letter in letters
    ]


@pytest.mark.parametrize(
    ("new", "ids"),
    [
        ("aBc", (4, 5, 6)),
        ("cab", (6, 4, 5)),
        ("ac", (4, 6)),
        ("axc", (4, 5, 6)),
        ("acx", (4, 6, 9)),
        ("abca", (4, 5, 6, 9)),
        ("xyz", (9, 10, 11)),
        ("", ()),
    ],
)
def test_a_rule_keeps_its_id_when_it_is_switched_moved_or_edited(new, ids):
    assert carried_over(dict(zip((4, 5, 6), rules("abc"), strict=True)), rules(new), next_id=9) == ids


def call_outs(*texts):
    return [{"when": "called_out", "sips": 1, "text": text} for text in texts]


def test_a_deleted_rules_id_is_never_used_again_and_no_id_is_exported(evening):
    night = evening("Ann", drinking_rules=call_outs("Swore", "Phone"))
    night.host.do("change_settings", drinking_rules=call_outs("Swore"))
    night.restart()
    night.host.do("change_settings", drinking_rules=call_outs("Swore", "Pointed"))
    host = night.host.view["host"]
    assert [rule["id"] for rule in host["drinking_rules"]] == [0, 2]
    assert host["settings"]["rules"]["drinking_rules"][1].keys() == {"when", "who", "sips", "text"}


def test_a_call_out_is_named_by_its_place_but_merges_by_its_rule():
    table = real("moments", drinking_rules=call_outs("Swore", "Phone"))
    table.ann.report(moment="called_out", rule=0, target="cy")
    table.ann.report(moment="called_out", rule=1, target="bob")
    table.host.change_settings(drinking_rules=call_outs("Phone"))
    for target in ("cy", "bob"):
        table.bob.report(moment="called_out", rule=0, target=target)
    assert table.sips == {"cy": 2, "bob": 1}
