"""The corners that the scenarios leave out."""

import pytest

from tests.support.table import deal, refusal


def test_an_opening_reverse_costs_nobody_a_turn_even_with_two_players():
    table = deal(ann="blue-1 blue-2", bob="green-1 green-2", top="red-reverse", preset="drunk")
    assert (table.turn, table.sips) == ("ann", {})


def test_an_opening_draw_two_is_drawn_at_once_even_with_stacking():
    table = deal(ann="blue-draw2", bob="green-1", top="red-draw2", stacking="same")
    assert (table.counts["ann"], table.turn, table.round.pending) == (3, "bob", 0)


@pytest.mark.parametrize(
    ("top", "message"),
    [
        ("red-5", "That needs to be red, or a 5."),
        ("green-8", "That needs to be green, or an 8."),
    ],
)
def test_a_refusal_speaks_in_the_tables_terms(top, message):
    table = deal(ann="blue-1 blue-2", bob="green-1", top=top)
    assert refusal(table.ann.play, "blue-1").message == message


def test_a_move_out_of_turn_names_who_is_on():
    assert refusal(deal(ann="red-1", bob="red-2").bob.draw).message == "It's ann's turn."


def test_a_colour_named_with_a_coloured_card_changes_nothing():
    table = deal(ann="red-1 red-2", bob="blue-1")
    table.ann.play("red-1", "blue")
    assert table.round.color == "red"


def test_only_the_challenger_is_shown_the_hand():
    table = deal(ann="wild-draw4 red-1 green-9", bob="blue-1 blue-2", cy="green-1")
    table.ann.play("wild-draw4", "blue")
    table.bob.challenge()
    assert table.bob.you["shown"] == {"seat": "ann", "cards": ["red-1", "green-9"], "bluffed": True}
    assert "green-9" not in str([table.cy.view, table.host.view, table.view()])


def test_cards_from_a_catch_dont_turn_an_honest_wild_draw_four_into_a_bluff():
    table = deal(ann="wild-draw4 green-9", bob="blue-1", pile="red-1 red-2" + " yellow-1" * 6)
    table.ann.play("wild-draw4", "blue")
    table.wait(2)
    table.bob.catch(target="ann")
    table.bob.challenge()
    assert table.counts == {"ann": 3, "bob": 7}
    assert table.bob.you["shown"]["cards"] == ["green-9"]


def test_a_penalty_is_pending_whatever_the_victim_holds():
    table = deal(ann="red-draw2 red-1", bob="blue-1", stacking="same")
    table.ann.play("red-draw2")
    assert (table.round.pending, [move["type"] for move in table.bob.you["moves"]]) == (2, ["draw"])


def test_deflecting_ends_the_right_to_challenge():
    table = deal(ann="wild-draw4 red-1 red-2", bob="blue-skip blue-1", cy="green-1", deflect=True)
    table.ann.play("wild-draw4", "blue")
    table.bob.play("blue-skip")
    assert refusal(table.cy.challenge).reason == "nothing_to_challenge"
    assert (table.turn, table.round.pending) == ("cy", 4)


def test_a_player_may_jump_in_on_their_own_card():
    table = deal(ann="red-1 red-1 red-2", bob="blue-1", cy="green-1", jump_in=True)
    table.ann.play("red-1")
    table.ann.play("red-1")
    assert (table.counts["ann"], table.turn) == (1, "bob")


def test_a_twin_cant_jump_in_on_a_penalty_that_it_doesnt_answer():
    table = deal(ann="red-draw2 red-1", bob="blue-1", cy="red-draw2 red-3", jump_in=True, deflect=True)
    table.ann.play("red-draw2")
    assert refusal(table.cy.play, "red-draw2").reason == "penalty_pending"


def test_an_uno_call_lapses_when_the_player_takes_a_card():
    table = deal(ann="green-1 green-2", bob="blue-1", pile="red-8")
    table.ann.uno()
    table.ann.draw()
    assert table.round.called is None


def test_a_repeated_uno_call_is_refused():
    table = deal(ann="red-1 red-2", bob="blue-1")
    table.ann.uno()
    assert refusal(table.ann.uno).reason == "already_called"


def test_hammering_catch_gains_nothing_and_costs_one_penalty_at_most():
    table = deal(ann="red-1 red-2", bob="blue-1 blue-2", cy="green-1 green-2", preset="drunk")
    table.ann.play("red-1")
    for _ in range(14):
        table.wait(0.1)
        assert refusal(table.cy.catch, target="ann").reason == "too_soon"
        assert table.cy.you["moves"] == []
    table.wait(0.2)
    assert [move["type"] for move in table.cy.you["moves"]] == ["catch"]
    table.cy.catch(target="ann")
    assert refusal(table.bob.catch, target="ann").reason == "nobody_to_catch"
    assert (table.counts, table.sips) == ({"ann": 3, "bob": 2, "cy": 2}, {"ann": 4})


def test_drawing_until_playable_carries_on_through_a_reshuffle():
    table = deal(ann="red-1 red-2 red-3", bob="blue-9", pile="green-3", draw="until_playable")
    table.ann.play("red-1")
    table.bob.draw()
    assert table.bob.you["hand"] == ["red-5", "green-3", "blue-9"]


def test_running_out_of_time_takes_a_card_and_the_turn():
    table = deal(ann="red-1 red-2", bob="blue-1", preset="drunk", turn_seconds=10)
    table.wait(9)
    assert table.view()["turn_timer"] == {"seconds": 10, "left": 1}
    table.wait(1)
    assert (table.counts["ann"], table.turn, table.sips) == (3, "bob", {"ann": 1})


def test_running_out_of_time_takes_what_is_pending():
    table = deal(ann="wild-draw4 red-2", bob="blue-1", turn_seconds=10)
    table.ann.play("wild-draw4", "red")
    table.wait(10)
    assert (table.counts["bob"], table.turn) == (5, "ann")


def test_running_out_of_time_picks_an_open_colour():
    table = deal(ann="red-1", bob="blue-1", top="wild", turn_seconds=10)
    table.wait(10)
    assert (table.round.color, table.turn) == ("red", "bob")


def test_a_pause_stops_the_clocks_and_the_moves():
    table = deal(ann="red-1 red-2", bob="blue-1", turn_seconds=10)
    table.wait(4)
    table.host.pause(on=True)
    table.wait(100)
    assert refusal(table.ann.play, "red-1").reason == "paused"
    table.host.pause(on=False)
    assert (table.turn, table.view()["turn_timer"]["left"]) == ("ann", 6)


def test_at_the_bell_the_fewest_cards_win():
    table = deal(ann="red-1 red-2", bob="blue-1", round_minutes=5)
    table.wait(300)
    assert table.view()["winner"] == "bob"


def test_a_tie_at_the_bell_plays_on_until_it_breaks():
    table = deal(ann="green-1 green-2", bob="blue-1 blue-2", round_minutes=5)
    table.wait(400)
    assert table.view()["phase"] == "playing"
    table.ann.draw()
    assert table.view()["winner"] == "bob"


def test_a_turn_that_began_during_a_pause_starts_its_clock_on_resuming():
    table = deal(ann="red-1 red-2", bob="blue-1", turn_seconds=10)
    table.host.pause(on=True)
    table.wait(600)
    table.host.skip(target="ann")
    table.host.pause(on=False)
    table.wait(10)
    assert table.turn == "ann"
