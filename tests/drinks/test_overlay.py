import pytest

from tests.support.table import deal, real, refusal

HANDS = {"ann": "red-7 red-skip red-1", "bob": "blue-1 blue-2", "cy": "green-1 green-2"}


def callouts(table):
    return [line["call"] for line in table.view()["feed"] if line["kind"] == "drink"]


def test_a_drink_says_who_how_much_and_why_on_both_screens():
    table = deal(**HANDS, preset="drunk")
    table.ann.play("red-skip")
    assert callouts(table) == [
        {
            "unit": "sips",
            "who": "bob",
            "amount": "1 sip",
            "why": "Got skipped",
            "words": "",
            "sips": 1,
            "card": "red-skip",
        }
    ]
    assert (table.bob.you["drink"]["amount"], table.bob.you["drink"]["why"]) == ("1 sip", "You got skipped")
    assert "drink" not in table.cy.you


def test_the_host_switches_one_rule_or_all_drinks_mid_round():
    table = deal(**HANDS, preset="drunk")
    rules = table.host.view["host"]["settings"]["rules"]["drinking_rules"]
    table.host.change_settings(drinking_rules=[rule | {"on": rule["when"] != "turn_lost"} for rule in rules])
    table.ann.play("red-skip")
    table.cy.ask_rules()
    table.host.change_settings(drinks=False)
    table.cy.ask_rules()
    assert table.sips == {"cy": 1}


def test_left_is_by_seat_whatever_the_direction():
    rule = {"when": "card_played", "who": "left", "sips": 2}
    table = deal(ann="red-reverse red-1", bob="blue-1", cy="green-1", drinking_rules=[rule])
    table.ann.play("red-reverse")
    assert table.sips == {"bob": 2}


def test_a_player_picks_who_drinks_while_play_goes_on():
    table = deal(**HANDS, drinking_rules=[{"when": "card_played", "card": "7", "who": "chosen", "sips": 2}])
    table.ann.play("red-7")
    table.bob.draw()
    assert refusal(table.bob.give, target="cy").reason == "nothing_to_give"
    assert refusal(table.ann.give, target="ann").reason == "bad_target"
    table.ann.give(target="cy")
    assert refusal(table.ann.give, target="cy").reason == "nothing_to_give"
    assert table.sips == {"cy": 2}


def test_a_pick_that_nobody_makes_lapses():
    table = deal(**HANDS, drinking_rules=[{"when": "card_played", "who": "chosen", "sips": 2}])
    table.ann.play("red-7")
    table.wait(61)
    assert ("picks" in table.ann.view, table.sips) == (False, {})


def test_a_blank_wilds_rule_is_shown_even_with_drinks_off():
    table = deal(ann="wild-blank red-1", bob="blue-1", preset="chaos")
    table.host.change_settings(drinks=False)
    table.ann.play("wild-blank", "red")
    assert [call["words"] for call in callouts(table)] == ["Sing a line of any song"]


def test_each_call_out_rule_has_its_own_button():
    rules = [
        {"when": "called_out", "sips": 1, "text": "Swore"},
        {"when": "called_out", "sips": 3, "text": "Phone"},
    ]
    table = deal(**HANDS, drinking_rules=rules)
    button = table.view()["rules"]["buttons"][1]
    table.ann.report(moment=button["moment"], rule_id=button["rule_id"], target="bob")
    assert (button["label"], table.sips) == ("Phone", {"bob": 3})


def test_others_call_a_player_out_for_asking_aloud():
    table = deal(**HANDS, preset="drunk")
    table.ann.report(moment="rules_asked", target="cy")
    assert table.sips == {"cy": 1}


def test_a_digital_table_takes_nobodys_word_for_a_skip():
    assert refusal(deal(**HANDS, preset="drunk").ann.report, moment="turn_lost").reason == "wrong_table"


def test_sips_a_card_count_once_where_the_count_is_unknown():
    table = real("moments", drinking_rules=[{"when": "most_cards", "sips": 2, "per_card": True}])
    table.ann.round_over(winner="ann", most_cards=["bob"])
    assert table.sips == {"bob": 2}


@pytest.mark.parametrize(("table", "warned"), [("moments", True), ("tracked", False)])
def test_the_host_is_told_which_rules_cant_fire_at_a_real_table(table, warned):
    [rule] = real(table, drinking_rules=[{"when": "card_played", "sips": 1}]).host.view["host"][
        "drinking_rules"
    ]
    assert bool(rule["caveat"]) == warned


BY_CARD = [
    {"when": when, "card": card, "sips": sips}
    for when, card, sips in [
        ("turn_lost", "draw4", 1),
        ("penalty_drawn", "draw4", 10),
        ("turn_lost", "draw2", 3),
    ]
]


@pytest.mark.parametrize(("other_card", "sips"), [("blue-1", {"bob": 11}), ("red-1", {"ann": 10})])
def test_a_challenged_penalty_keeps_its_card(other_card, sips):
    table = deal(ann=f"wild-draw4 {other_card} blue-2", bob="blue-1", drinking_rules=BY_CARD)
    table.ann.play("wild-draw4", "green")
    table.bob.challenge()
    assert table.sips == sips


def test_a_first_flip_is_a_card_and_a_time_out_is_none():
    assert deal(**HANDS, top="red-draw2", drinking_rules=BY_CARD).sips == {"ann": 3}
    table = deal(ann="wild-draw4 blue-2 blue-3", bob="blue-1", drinking_rules=BY_CARD, turn_seconds=10)
    table.ann.play("wild-draw4", "green")
    table.wait(11)
    assert table.sips == {"bob": 10}


def test_losers_drink_once_where_cards_are_not_counted_and_not_at_all_without_a_winner():
    table = real("moments", drinking_rules=[{"when": "round_lost", "sips": 2, "per_card": True}])
    table.ann.round_over(winner="ann")
    table.host.start_round()
    table.host.end_round()
    assert table.sips == {"bob": 2, "cy": 2}


def test_a_thousand_drinks_at_once_are_all_counted_and_the_view_stays_small(evening):
    rules = [{"when": "most_cards", "who": "everyone", "sips": 1}] * 50
    night = evening(*(f"P{n}" for n in range(20)), table="moments", pace="as_written", drinking_rules=rules)
    night.host.do("start_round")
    night.host.do("round_over", winner="s1", most_cards=[phone.seat for phone in night.phones[1:]])
    assert night.phones[0].view["you"]["sips"] == 950
    assert len(night.phones[0].raw) < 50_000
