"""Swap Hands, Shuffle Hands, and 7-0 by halves."""

import pytest

from partyuno.party.parsing.rule_sets import read_rule_set
from tests.support.table import deal, real, refusal

SWAPS = [{"when": "hands_swapped", "sips": 1}]


def test_swap_hands_needs_a_colour_and_another_player():
    table = deal(ann="wild-swap red-1", bob="blue-1 blue-2")
    assert refusal(table.ann.play, "wild-swap", target="bob").reason == "needs_color"
    assert refusal(table.ann.play, "wild-swap", "red", target="ann").reason == "needs_target"


def test_whoever_is_swapped_down_to_one_card_is_exposed_whatever_was_called():
    table = deal(ann="wild-swap red-1", bob="blue-1 blue-2", drinking_rules=SWAPS)
    table.ann.uno()
    table.ann.play("wild-swap", "blue", target="bob")
    assert (table.round.exposed, table.sips) == (("bob",), {"ann": 1})


def test_shuffle_hands_deals_clockwise_though_play_runs_the_other_way():
    table = deal(
        top="red-reverse", ann="blue-1", bob="wild-shuffle red-1", cy="green-1 green-2", drinking_rules=SWAPS
    )
    table.bob.play("wild-shuffle", "blue")
    assert table.round.cards.hands == {"cy": ["blue-1", "red-1"], "ann": ["green-1"], "bob": ["green-2"]}
    assert (table.turn, set(table.round.exposed), table.sips) == ("ann", {"ann", "bob"}, {"bob": 1})
    assert "bob shuffled all the hands" in table.feed


@pytest.mark.parametrize("card", ["wild-swap", "wild-shuffle"])
def test_as_a_last_card_or_flipped_first_it_is_a_plain_wild(card):
    table = deal(top=card, ann=card, bob="blue-1 blue-2", drinking_rules=SWAPS)
    table.ann.choose_color(color="red")
    table.ann.play(card, "red")
    assert (table.round.ended.winner, table.counts, table.sips) == ("ann", {"ann": 0, "bob": 2}, {})


def test_a_tracked_table_takes_either_whatever_the_switches_say():
    table = real(ann=5, bob=2, cy=9, preset="classic", drinking_rules=SWAPS)
    assert table.view()["rules"]["wilds"] == ["wild", "wild-draw4", "wild-swap", "wild-shuffle"]
    assert len(table.view()["rules"]["drinking"]) == 1
    table.ann.play("wild-swap", "red", target="bob")
    assert table.counts == {"ann": 2, "bob": 4, "cy": 9}
    table.bob.play("wild-shuffle", "red")
    assert (table.counts, table.sips) == ({"ann": 5, "bob": 4, "cy": 5}, {"ann": 1, "bob": 1})
    table.bob.undo_last()
    assert table.counts == {"ann": 2, "bob": 4, "cy": 9}


@pytest.mark.parametrize(
    ("house_rules", "in_force"), [({}, 0), ({"seven_zero": "zero"}, 1), ({"swap_wilds": 1}, 2)]
)
def test_a_rule_about_them_is_in_force_only_where_they_are_dealt(house_rules, in_force):
    rules = [*SWAPS, {"when": "card_played", "card": "swap", "sips": 1}]
    table = deal(ann="red-1", bob="red-2", drinking_rules=rules, **house_rules)
    assert len(table.view()["rules"]["drinking"]) == in_force


def test_a_moments_table_has_a_key_for_one_that_a_rule_names():
    table = real("moments", drinking_rules=[*SWAPS, {"when": "card_played", "card": "shuffle", "sips": 2}])
    table.ann.spot(card=table.view()["rules"]["pad"][0]["move"]["card"])
    assert table.sips == {"ann": 3}


@pytest.mark.parametrize("value", [1, "sevens and zeros", None])
def test_seven_zero_names_its_four_values(value):
    fault = refusal(read_rule_set, {"house_rules": {"seven_zero": value}}).message
    assert "should be true, false, “seven” or “zero”, not " in fault
