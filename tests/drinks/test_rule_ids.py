import sqlite3
from contextlib import closing

import pytest

from partyuno.drinking_rules.ids import carried_over
from partyuno.drinking_rules.rule import DrinkingRule
from partyuno.live.store import FILE_NAME
from tests.support.table import real, refusal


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


def test_a_call_out_is_named_by_its_id_wherever_it_has_moved():
    table = real("moments", drinking_rules=call_outs("Swore", "Phone"))
    table.ann.report(moment="called_out", rule_id=0, target="cy")
    table.ann.report(moment="called_out", rule_id=1, target="bob")
    table.host.change_settings(drinking_rules=call_outs("Phone"))
    for target in ("cy", "bob"):
        table.bob.report(moment="called_out", rule_id=1, target=target)
    assert table.sips == {"cy": 2, "bob": 1}


def test_a_place_in_the_list_names_no_call_out():
    table = real("moments", drinking_rules=call_outs("Swore", "Phone"))
    assert "“rule_id”" in refusal(table.ann.report, moment="called_out", rule=1).message


def test_a_stored_report_that_holds_a_place_still_opens_and_is_worked_out_again(evening):
    night = evening("Ann", "Bob", table="tracked")
    night.host.do("start_round")
    night.host.do("flip", card="red-5")
    drawn = night.phones[0].do("draw")["revision"]
    night.phones[1].do("report", moment="uno_missed", target="s1")
    with closing(sqlite3.connect(night.folder / FILE_NAME)) as db, db:
        with_a_place = """replace(events, '"moment":', '"rule":0,"moment":')"""
        db.execute(f"UPDATE commits SET format = 1, checksum = NULL, events = {with_a_place}")
    night.restart()
    assert night.party.history[-1].report.stored_move["rule"] == 0
    night.host.do("remove_report", report=drawn)
    assert night.party.game.round.counts == {"s1": 9, "s2": 7}
