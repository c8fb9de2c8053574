"""What is worked out for a party's views goes when the party does."""

import gc

from partyuno.drinking_rules.rule import DrinkingRule
from partyuno.words.text import Text

MARK = "Kept by nothing"


def holders():
    """The rules and sentences that are still in memory with the mark in them."""
    gc.collect()
    rules = [each for each in gc.get_objects() if isinstance(each, DrinkingRule) and MARK in each.text]
    return rules + [each for each in gc.get_objects() if isinstance(each, Text) and MARK in repr(each)]


def test_old_rules_leave_memory_and_the_rest_go_with_the_party(evening):
    night = evening(
        "Ann", "Bob", table="moments", drinking_rules=[{"when": "no_match", "sips": 1, "text": MARK}]
    )
    night.host.do("start_round")
    night.phones[0].do("report", moment="no_match")
    at_first = len(holders())
    for number in range(20):
        night.host.do("change_settings", name=f"Set {number}")
    assert 0 < len(holders()) <= at_first + 1

    night.host.do("delete_party")
    night.parties.tidy()
    del night.running
    assert holders() == []
