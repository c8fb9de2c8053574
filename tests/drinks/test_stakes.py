"""Cards as stakes. `tests/scenarios/stakes.json` has the first cases."""

import pytest

from partyuno.party.parsing.rule_sets import read_rule_set
from partyuno.party.replay import replay
from tests.support.table import deal, real, refusal

THREE = {"ann": "red-6 red-1 red-2", "bob": "blue-1 blue-2", "cy": "green-1 green-2"}
PILE = "yellow-1 yellow-2 yellow-3 yellow-4 yellow-7 yellow-8"
ASKING = {"when": "rules_asked", "draw": 2}


def on_a_six(**rule):
    return {"when": "card_played", "card": "6"} | rule


def test_cards_go_out_in_the_order_of_the_rules_and_then_clockwise_from_the_player():
    rules = [on_a_six(who="right", draw=1), on_a_six(who="everyone", draw=1)]
    table = deal(ann="red-1 red-2", bob="red-6 blue-2", cy="green-1", pile=PILE, drinking_rules=rules)
    table.ann.play("red-1")
    table.bob.play("red-6")
    drawn = {seat: sorted(card for card in table.round.hand(seat) if "yellow" in card) for seat in THREE}
    assert drawn == {"ann": ["yellow-1", "yellow-4"], "bob": ["yellow-2"], "cy": ["yellow-3"]}


def test_they_leave_a_penalty_pending_and_nobody_elses_tap_stale():
    table = deal(**THREE | {"ann": "red-draw2 red-1"}, stacking="same", drinking_rules=[ASKING])
    table.ann.play("red-draw2")
    step = table.party.step
    table.cy.ask_rules()
    assert (table.round.pending, table.turn, table.counts["cy"]) == (2, "bob", 4)
    table.bob.draw(step=step)


def test_the_card_that_was_drawn_on_this_turn_is_still_the_one_that_may_be_played():
    table = deal(ann="blue-1 blue-2", bob="blue-3", pile="red-7 red-8 red-9", drinking_rules=[ASKING])
    table.ann.draw()
    table.ann.ask_rules()
    assert [move["card"] for move in table.ann.you["moves"] if move["type"] == "play"] == ["red-7"]


def test_they_end_the_chance_to_be_caught():
    table = deal(ann="red-6 red-1", bob="blue-1", drinking_rules=[on_a_six(draw=1)])
    table.ann.play("red-6")
    assert (table.counts["ann"], table.round.exposed) == (2, ())


def test_they_can_put_a_player_out_and_that_fires_its_own_rules():
    rules = [ASKING, {"when": "knocked_out", "sips": 3}, {"when": "round_won", "sips": 1}]
    table = deal(ann="red-1", bob="blue-1 " * 15, hand_limit=15, drinking_rules=rules)
    table.bob.ask_rules()
    assert (table.round.ended.winner, table.sips) == ("ann", {"bob": 3, "ann": 1})


def test_cards_that_were_dealt_cant_be_undone():
    table = deal(**THREE, drinking_rules=[ASKING])
    table.bob.ask_rules()
    assert refusal(table.bob.undo, report=table.party.revision).reason == "nothing_to_undo"


def test_a_tracked_table_counts_them_keeps_them_through_an_edit_and_gives_them_back_with_an_undo():
    table = real(drinking_rules=[on_a_six(who="left", draw=2)])
    table.ann.play("red-1")
    table.bob.play("red-6")
    assert table.counts == {"ann": 6, "bob": 6, "cy": 9}
    table.ann.change_report(report=table.ann.number_of("red 1"), card="red-2")
    assert table.counts == {"ann": 6, "bob": 6, "cy": 9}
    table.bob.change_report(report=table.ann.number_of("red 6"), card="red-3")
    assert table.counts == {"ann": 6, "bob": 6, "cy": 7}
    table.bob.change_report(report=table.ann.number_of("red 3"), card="red-6")
    assert table.counts == {"ann": 6, "bob": 6, "cy": 9}
    table.bob.undo_last()
    assert (table.counts, table.turn) == ({"ann": 6, "bob": 7, "cy": 7}, "bob")


def test_a_tracked_script_counts_them_too():
    moves = [{"by": "Ann", "type": "play", "card": "red-6"}]
    script = {"table": "tracked", "counts": {"Ann": 7, "Bob": 7}, "top": "red-5", "moves": moves}
    assert replay(script | {"drinking_rules": [on_a_six(draw=3)]})["counts"] == {"Ann": 9, "Bob": 7}


def test_a_moments_table_only_says_so():
    table = real("moments", drinking_rules=[{"when": "turn_lost", "draw": 1}])
    table.bob.report(moment="turn_lost")
    assert (table.feed[-1], table.counts["bob"]) == ("bob: Draw 1 card", 7)


@pytest.mark.parametrize(("answer", "held"), [(True, 2), (False, 4), (None, 4)])
def test_do_the_dare_or_draw(answer, held):
    table = deal(**THREE, drinking_rules=[on_a_six(dare=True, draw=2)])
    table.ann.play("red-6")
    assert table.view()["stage"]["cost"] == "Do it, or draw 2 cards"
    if answer is not None:
        table.ann.answer_dare(prompt=1, done=answer)
    table.wait(40)
    assert table.counts["ann"] == held


def test_a_dare_that_the_host_skips_costs_no_cards():
    table = deal(**THREE, drinking_rules=[on_a_six(dare=True, draw=2)])
    table.ann.play("red-6")
    table.host.skip_prompt(prompt=1)
    assert table.counts["ann"] == 2


def test_breaking_a_made_rule_costs_its_cards_also_with_drinks_off():
    table = deal(**THREE, drinking_rules=[on_a_six(makes_rule=True, draw=3)])
    table.host.change_settings(drinks=False)
    table.ann.play("red-6")
    table.ann.make_rule(prompt=1, text="No names")
    [made] = table.view()["rules"]["made"]
    table.ann.report(moment="called_out", rule_id=made["id"], target="cy")
    assert (made["price"], table.counts["cy"]) == ("3 cards", 5)


def test_a_race_that_the_winning_card_sets_off_costs_nothing():
    table = deal(**THREE | {"ann": "red-6"}, drinking_rules=[on_a_six(who="slowest", draw=1)])
    table.ann.play("red-6")
    assert "cost" not in table.view()["stage"]
    for milliseconds, player in enumerate((table.ann, table.bob, table.cy), 300):
        player.race(prompt=1, milliseconds=milliseconds)
    assert (table.view()["stage"]["result"]["verdict"], table.counts["cy"]) == ("Slowest: cy", 2)


def test_a_bot_draws_like_anyone_and_no_pace_or_private_choice_touches_it(evening):
    night = evening("Ann", pace="easy", drinking_rules=[ASKING | {"who": "everyone", "draw": 4}])
    night.host.do("add_bot")
    night.phones[0].do("set_own_pace", pace="no_alcohol")
    night.host.do("start_round")
    before = dict(night.party.playing.counts)
    for _ in range(3):
        night.phones[0].do("ask_rules")
    assert night.party.playing.counts == {seat: count + 12 for seat, count in before.items()}


@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        ({"draw": 5}, "1 to 4"),
        ({"draw": 1, "sips": 1}, "both “sips” and “draw”"),
        ({"draw": 1, "dare": True, "makes_rule": True}, "makes_rule"),
        ({"draw": 1, "who": "minority"}, "one question"),
        ({"draw": 1, "who": "minority", "text": "Cats"}, "two answers"),
    ],
)
def test_a_rule_that_makes_no_sense_is_refused(rule, fault):
    assert fault in refusal(read_rule_set, {"drinking_rules": [on_a_six(**rule)]}).message


@pytest.mark.parametrize(
    ("card", "sips"),
    [("red-skip", 1), ("red-reverse", 1), ("red-draw2", 2), ("wild-draw4", 4), ("red-1", 0)],
)
def test_the_hits_preset(card, sips):
    table = deal(**THREE | {"ann": f"{card} blue-9"}, preset="hits", draw4="free")
    table.ann.play(card, "red")
    assert table.sips == ({"bob": sips} if sips else {})
