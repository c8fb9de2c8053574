import pytest

from tests.support.table import deal, real, refusal


def test_a_round_opens_with_the_reported_flip(evening):
    night = evening("Ann", "Bob", "Cy", table="tracked", preset="drunk")
    night.host.do("start_round")
    assert (night.tv.view["top"], night.tv.view["turn"]) == (None, None)
    assert night.phones[2].submit(type="flip", card="wild-draw4")["reason"] == "flip_again"
    night.phones[2].do("flip", card="red-draw2")
    assert [seat["cards"] for seat in night.tv.view["seats"]] == [9, 7, 7]
    assert night.tv.view["turn"] == night.phones[1].seat


def test_a_pending_penalty_that_nobody_reports_is_taken_as_drawn():
    table = real(stacking="same")
    table.ann.play("red-draw2")
    table.cy.play("red-3")
    assert (table.counts, table.sips, table.turn) == ({"ann": 6, "bob": 9, "cy": 6}, {"bob": 1}, "ann")


def test_a_draw_of_a_bigger_penalty_shows_that_its_victim_passed_it_on():
    table = real(stacking="same")
    table.ann.play("red-draw2")
    table.cy.draw(count=4)
    assert (table.counts["cy"], table.sips, table.turn) == (11, {"cy": 1}, "ann")


def test_a_stack_builds_as_at_a_digital_table():
    table = real(stacking="same")
    table.ann.play("red-draw2")
    table.bob.play("blue-draw2")
    table.cy.draw()
    assert (table.counts["cy"], table.sips) == (11, {"cy": 1})


@pytest.mark.parametrize(("draw", "turn"), [("one", "bob"), ("until_playable", "ann")])
def test_after_a_draw_the_turn_follows_the_house_rule(draw, turn):
    table = real(draw=draw)
    table.ann.draw(count=1)
    assert table.turn == turn


@pytest.mark.parametrize(
    ("bluffed", "counts", "turn"), [(True, [10, 7, 7], "bob"), (False, [6, 13, 7], "cy")]
)
def test_a_challenges_outcome_is_reported(bluffed, counts, turn):
    table = real(preset="classic")
    table.ann.play("wild-draw4", "blue")
    assert refusal(table.bob.challenge).reason == "needs_outcome"
    table.bob.challenge(bluffed=bluffed)
    assert (list(table.counts.values()), table.turn) == (counts, turn)


def test_uno_before_the_play_leaves_the_count():
    table = real(ann=2, bob=7)
    table.ann.uno()
    table.ann.play("red-1")
    assert table.counts["ann"] == 1


def test_uno_tapped_late_still_repairs_the_count():
    table = real(ann=4, bob=7, cy=7)
    table.ann.play("red-1")
    table.bob.play("red-2")
    table.ann.uno()
    assert table.counts["ann"] == 1


def test_a_count_of_zero_asks_whether_the_round_is_over():
    table = real(ann=1, bob=3, cy=5)
    table.ann.play("red-1")
    assert table.view()["ending"] == {"ask": True, "winner": "ann", "most_cards": ["cy"]}


@pytest.mark.parametrize(
    ("correction", "field", "value"),
    [
        ({"top": "red-skip"}, "top", "red-skip"),
        ({"top": "wild", "color": "blue"}, "color", "blue"),
        ({"turn": "cy"}, "turn", "cy"),
        ({"direction": "counterclockwise"}, "direction", "counterclockwise"),
    ],
)
def test_anyone_corrects_the_table_and_nobody_drinks_for_it(correction, field, value):
    table = real(stacking="same")
    table.ann.play("red-draw2")
    table.cy.correct(**correction)
    table.cy.correct(target="ann", count=3)
    assert (table.view()[field], table.counts["ann"], table.sips) == (value, 3, {})


@pytest.mark.parametrize(
    ("type", "fields", "reason"),
    [
        ("play", {"card": "red-12"}, "unknown_card"),
        ("play", {"card": "wild"}, "needs_color"),
        ("play", {"card": "red-1", "player": "zed"}, "unknown_seat"),
        ("draw", {"count": -1}, "bad_count"),
        ("catch", {"target": "zed"}, "unknown_seat"),
        ("correct", {"target": "bob", "count": -2}, "bad_count"),
        ("correct", {}, "bad_command"),
        ("report", {"moment": "skiped"}, "unknown_moment"),
        ("round_over", {"winner": "zed"}, "unknown_seat"),
        ("round_over", {"winner": "ann", "most_cards": ["ann"]}, "winner_holds_most"),
        ("draw", {"round": 7}, "round_over"),
    ],
)
def test_impossible_input_is_refused_with_a_message(type, fields, reason):
    refused = refusal(getattr(real().ann, type), **fields)
    assert (refused.reason, "{" in refused.message) == (reason, False)


def test_a_report_for_a_finished_round_is_refused():
    table = real()
    table.ann.round_over(winner="ann")
    assert refusal(table.bob.play, "red-1").message == "This round is over."


def test_a_moments_table_shows_nothing_that_it_cant_know():
    view = real("moments").view()
    assert [view[key] for key in ("turn", "top", "color", "direction", "pending")] == [None] * 5
    assert {seat["cards"] for seat in view["seats"]} == {None}


def test_two_steps_the_wrong_way_round_reveal_a_missed_reverse():
    table = real(ann=7, bob=7, cy=7, dee=7)
    table.ann.play("red-1")
    table.dee.play("red-2")
    assert table.view()["direction"] == "clockwise"
    table.cy.play("red-3")
    assert (table.view()["direction"], table.turn) == ("counterclockwise", "bob")


def test_uno_before_a_play_is_no_repair_even_when_the_app_is_a_turn_behind():
    table = real(ann=7, bob=2, cy=7)
    table.bob.uno()
    table.bob.play("red-skip")
    assert (table.counts["bob"], table.sips) == (1, {"cy": 1})


@pytest.mark.parametrize(("bluffed", "counts"), [(True, [10, 7, 7]), (False, [6, 13, 7])])
def test_a_challenge_reported_after_the_draw_makes_up_the_difference(bluffed, counts):
    table = real(preset="classic")
    table.ann.play("wild-draw4", "blue")
    table.bob.draw()
    table.bob.challenge(bluffed=bluffed)
    assert list(table.counts.values()) == counts


def test_a_penalty_reported_twice_is_still_that_penalty():
    table = real()
    table.ann.play("red-draw2")
    table.bob.draw(count=2)
    table.wait(20)
    table.cy.draw(count=2, player="bob")
    assert (table.counts["bob"], table.sips) == (9, {"bob": 1})


def shows_uno(table):
    return [seat["name"] for seat in table.view()["seats"] if seat.get("uno")]


@pytest.mark.parametrize("calls", ["before", "after", "never"])
def test_a_seat_shows_uno_only_after_a_call_at_any_table(calls):
    for table in (real(ann=2, bob=7), deal(ann="red-1 red-2", bob="red-3 red-4 red-6")):
        if calls == "before":
            table.ann.uno()
        table.ann.play("red-1")
        if calls == "after":
            table.ann.uno()
        table.bob.play("red-3")
        assert shows_uno(table) == ([] if calls == "never" else ["ann"])


def test_an_uno_call_does_not_outlast_a_draw():
    table = real(ann=2, bob=7)
    table.ann.play("red-1")
    table.ann.uno()
    table.bob.play("blue-1")
    table.ann.draw(count=1)
    table.ann.play("blue-2")
    assert (table.counts["ann"], shows_uno(table)) == (1, [])


@pytest.mark.parametrize(("count", "holds", "sips"), [(2, 9, 4), (None, 9, 4), (3, 12, 5)])
def test_a_caught_player_on_turn_draws_for_themselves_only_with_another_size(count, holds, sips):
    table = real()
    table.bob.catch(target="ann")
    table.ann.draw(count=count)
    assert (table.counts["ann"], table.sips) == (holds, {"ann": sips})


def test_a_card_from_a_hand_that_was_counted_as_empty_still_acts():
    table = real(ann=0, bob=7, cy=7)
    table.ann.play("red-skip")
    assert (table.turn, table.sips) == ("cy", {"bob": 1})
