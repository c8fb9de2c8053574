import pytest

from tests.support.table import deal, real, refusal

FOURTEEN = " ".join(["blue-1"] * 14)
OUT = [{"when": "knocked_out", "sips": 3}]


def with_bob_out(ann="red-1 red-2", **given):
    hands = {"ann": f"red-draw2 {ann}", "bob": FOURTEEN, "cy": "red-3 red-4 red-9"}
    table = deal(**hands, **{"hand_limit": 15, "drinking_rules": OUT} | given)
    table.ann.play("red-draw2")
    return table


def test_whoever_is_out_is_told_so_drinks_and_has_their_cards_put_under_the_pile():
    table = with_bob_out()
    seat = table.view()["seats"][1]
    assert (seat["cards"], seat["out"], seat["knocked_out"], table.sips) == (0, True, 16, {"bob": 3})
    assert (table.bob.you["hand"], table.bob.you["moves"], table.turn) == ([], [], "cy")
    assert table.round.cards.draw_pile[-16:] == [*FOURTEEN.split(), "yellow-1", "yellow-2"]
    assert refusal(table.bob.draw).reason == "knocked_out"


def test_exactly_the_limit_is_still_in():
    assert with_bob_out(hand_limit=16).round.knocked_out == {}


def test_with_two_still_in_a_reverse_skips():
    table = with_bob_out("red-reverse red-1")
    table.cy.play("red-3")
    table.ann.play("red-reverse")
    assert table.turn == "ann"


@pytest.mark.parametrize(("card", "color"), [("red-0", None), ("wild-shuffle", "red")])
def test_hands_move_past_whoever_is_out(card, color):
    table = with_bob_out(f"{card} red-1", seven_zero=True)
    table.cy.play("red-3")
    table.ann.play(card, color)
    assert table.counts == {"ann": 2 if color is None else 1, "cy": 1 if color is None else 2}


def test_a_last_cards_penalty_puts_nobody_out():
    table = deal(ann="red-draw2", bob=FOURTEEN, cy="red-1", hand_limit=15, drinking_rules=OUT)
    table.ann.play("red-draw2")
    assert (table.round.ended.most_cards, table.round.knocked_out, table.sips) == (("bob",), {}, {})


def test_a_last_draw_colour_goes_past_the_limit_to_its_colour():
    table = deal(
        ann="red-flip/pink-1 red-1/pink-2",
        bob="blue-1/wild-drawcolor",
        cy="green-1/purple-1 " * 14,
        top="red-5/pink-7",
        pile="yellow-1/teal-1 " + "yellow-2/orange-2 " * 4,
        deck="flip",
        hand_limit=15,
    )
    table.ann.play("red-flip")
    table.bob.play("wild-drawcolor", "teal")
    assert (table.round.ended.winner, table.counts["cy"], table.round.knocked_out) == ("bob", 19, {})


def test_a_card_over_the_limit_puts_its_drawer_out_even_if_it_fits():
    table = deal(ann=f"{FOURTEEN} blue-2", bob="red-1", cy="red-2", pile="red-9", hand_limit=15)
    table.ann.draw()
    assert (table.round.knocked_out, table.turn) == ({"ann": 16}, "bob")


def test_whoever_is_out_loses_with_the_count_that_they_went_out_on():
    table = with_bob_out("red-1", drinking_rules=[{"when": "round_lost", "sips": 1, "per_card": True}])
    table.cy.play("red-3")
    table.ann.play("red-1")
    assert table.sips == {"bob": 16, "cy": 2}
    assert [each["text"] for each in table.view()["recap"]["losers"]] == [
        "Knocked out: bob",
        "Most cards: bob",
    ]


def test_whoever_is_out_can_leave_or_be_moved_and_play_goes_on():
    table = with_bob_out()
    table.host.reorder(seats=["bob", "cy", "ann"])
    assert (table.round.circle, table.round.seats) == (("bob", "cy", "ann"), ("cy", "ann"))
    table.bob.sit_out(on=True)
    table.bob.sit_out(on=False)
    assert (table.round.circle, table.round.ended) == (("cy", "ann"), None)


def test_a_tracked_table_asks_first_and_can_take_it_back():
    table = real(ann=5, bob=14, cy=5, hand_limit=15, drinking_rules=OUT)
    table.ann.play("red-draw2")
    assert (table.view()["seats"][1]["over_limit"], table.round.knocked_out, table.sips) == (True, {}, {})
    table.cy.report(moment="knocked_out", target="bob")
    assert (
        refusal(table.ann.report, moment="knocked_out", target="bob").message == "bob is out of this round."
    )
    table.cy.play("red-1")
    table.ann.play("red-2")
    assert (table.turn, table.sips) == ("cy", {"bob": 3})
    table.cy.remove_report(report=table.ann.number_of("knocked out"))
    assert (table.turn, table.counts["bob"], table.sips) == ("bob", 16, {})


def test_at_a_tracked_table_the_last_one_left_is_suggested_as_the_winner():
    table = real(ann=5, bob=16, hand_limit=15)
    table.ann.report(moment="knocked_out", target="bob")
    assert table.view()["ending"] == {"ask": True, "winner": "ann", "most_cards": ["bob"]}
    assert refusal(table.bob.report, moment="knocked_out", target="ann").reason == "last_one_in"
    table.bob.round_over(winner="ann", most_cards=["bob"])
    assert table.counts == {"ann": 5}


def test_a_moments_table_has_a_key_for_it():
    table = real("moments", hand_limit=25, drinking_rules=OUT)
    [key] = table.view()["rules"]["pad"]
    table.bob.report(moment=key["move"]["moment"])
    assert table.sips == {"bob": 3}


@pytest.mark.parametrize(("count", "is_back"), [(1, True), (9, False), (None, True)])
def test_a_tracked_knock_out_goes_with_the_draw_that_led_to_it(count, is_back):
    table = real(hand_limit=15, drinking_rules=OUT)
    table.ann.draw(count=10)
    table.ann.report(moment="knocked_out")
    draw = table.bob.number_of("drew")
    table.bob.change_report(report=draw, count=count) if count else table.ann.remove_report(report=draw)
    assert ("ann" in table.round.seats, table.sips) == (is_back, {} if is_back else {"ann": 3})


def test_the_screen_says_at_how_many_cards_a_player_is_out():
    table = deal(ann="blue-1 " * 24, bob="blue-2", cy="blue-3", hand_limit=24)
    assert (table.view()["rules"]["house"], table.round.knocked_out) == (["Knock-out: at 25 cards"], {})
    table.ann.draw()
    assert table.round.knocked_out == {"ann": 25}
