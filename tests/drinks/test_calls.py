"""What a call says: its price, and why it is water or less than is listed."""

import pytest

from partyuno.live import admission
from tests.support.table import deal, real

SMALL, BIG, FOR_ALL = "no_match", "uno_missed", "identical_played"


@pytest.fixture
def night(evening):
    night = evening("Ann", "Bob", "Cy", table="moments", preset="drunk")
    night.host.do("start_round")
    return night


def report(night, moment, target="s1", times=1, wait=0):
    """Returns the last report's calls as who, amount and why it was cut."""
    for _ in range(times):
        night.now += wait
        revision = night.host.do("report", moment=moment, target=target, again=True)["revision"]
    lines = (line for line in night.tv.view["feed"] if line["revision"] == revision and "callout" in line)
    return [(call["who"], call["amount"], call.get("cut")) for call in (line["callout"] for line in lines)]


def on_water(night):
    return [seat.get("on_water", 0) for seat in night.tv.view["seats"]]


def last_call(table):
    return [line["callout"] for line in table.view()["feed"] if "callout" in line][-1]


def test_a_listed_rule_fires_at_its_price_until_there_is_no_room_and_then_says_why(night):
    assert [report(night, SMALL) for _ in range(8)] == [[("Ann", "1 sip", None)]] * 8
    night.phones[0].do("take_drink")
    assert on_water(night) == [0, 0, 0]
    assert report(night, SMALL) == [("Ann", "Water break", "The pace has no room just now")]
    assert night.phones[0].view["you"]["drink"]["cut"] == "The pace has no room just now"


def test_a_seat_is_on_water_until_there_is_room_again(night):
    report(night, SMALL, times=9)
    assert on_water(night) == [150, 0, 0]
    report(night, SMALL, "s2", wait=149)
    assert (on_water(night), report(night, SMALL)[0][1]) == ([1, 0, 0], "Water break")
    report(night, SMALL, "s2", wait=1)
    assert (on_water(night), report(night, SMALL)[0][1]) == ([0, 0, 0], "1 sip")


def test_a_private_choice_never_puts_a_seat_on_water(night):
    night.host.do("add_seat", name="Gran")
    night.host.do("set_own_pace", target="s4", pace="no_alcohol")
    night.phones[0].do("set_own_pace", pace="no_alcohol")
    night.phones[1].do("set_own_pace", pace="easy")
    report(night, FOR_ALL, times=6)
    assert on_water(night) == [0, 0, 0, 0]
    ann, bob, _ = (phone.view["you"]["drink"] for phone in night.phones)
    assert (ann["amount"], ann.get("cut")) == ("Water break", None)
    assert (bob["amount"], bob["cut"]) == ("4 sips", "Cut to fit your own pace")


def test_a_drink_for_everyone_is_called_for_everyone_and_whoever_has_no_room_gets_water(night):
    report(night, BIG, times=2)
    assert report(night, FOR_ALL) == [
        ("Ann", "Water break", "The pace has no room just now"),
        ("Bob and Cy", "1 sip", None),
    ]


def test_an_amount_that_the_cap_has_cut_says_so(night):
    report(night, BIG, times=2)
    report(night, BIG, "s2")
    night.host.do("change_settings", drinking_rules=[{"when": BIG, "sips": 3}])
    assert report(night, BIG, times=2) == [("Ann", "1 sip", "Cut to fit the pace")]


def test_a_draw_four_is_big_and_finds_room_where_a_skip_does_not(night):
    night.host.do("change_settings", drinking_rules=[{"when": "turn_lost", "sips": 8}])
    calls = []
    for card in ("skip", "skip", "wild-draw4"):
        night.host.do("spot", card=card, hit=True, player="s1", again=True)
        call = night.tv.view["feed"][-1]["callout"]
        calls.append((call["amount"], call.get("big", False)))
    assert calls == [("8 sips", False), ("Water break", False), ("4 sips", True)]


def test_a_heavy_hit_never_costs_more_than_is_listed(night):
    night.host.do("change_settings", drinking_rules=[{"when": "turn_lost", "sips": 11}])
    night.host.do("spot", card="wild-draw4", hit=True, player="s1")
    assert night.tv.view["rules"]["drinking"][0]["price"] == "8 sips"
    assert night.phones[0].view["you"]["sips"] == 8


@pytest.mark.parametrize(("pace", "refill"), [("steady", 150), ("easy", 300)])
def test_what_was_asked_as_written_empties_the_allowance_but_leaves_no_debt(night, pace, refill):
    night.host.do("change_settings", pace="as_written")
    report(night, BIG, times=10)
    night.host.do("change_settings", pace=pace)
    assert [report(night, BIG, wait=wait)[0][1] for wait in (0, refill)] == ["Water break", "1 sip"]


def test_every_screen_words_a_whole_drink_at_the_price_that_will_be_asked(night):
    assert night.tv.view["rules"]["drinking"][5]["price"] == "3 sips"
    assert night.host.view["host"]["drinking_rules"][5]["sentence"].endswith("that player drinks 3 sips.")
    night.host.do("change_settings", pace="as_written")
    assert night.tv.view["rules"]["drinking"][5]["price"] == "finish the drink"


@pytest.mark.parametrize("shots", [1, 2, 3])
def test_a_shot_is_two_sips_that_are_not_of_spirits(evening, shots):
    rule = {"when": "rules_asked", "shots": shots, "text": "Tequila!"}
    night = evening("Ann", "Bob", pace="easy", drinking_rules=[rule])
    night.phones[0].do("ask_rules")
    for shown in (night.phones[0].view["you"]["drink"], night.tv.view["feed"][-1]["callout"]):
        assert shown["amount"] == f"{2 * shots} sips"
        assert (shown["words"], shown.get("cut")) == ("Of beer or a long drink, never spirits", None)


def test_a_rounds_recap_names_all_who_had_most_cards_and_their_drink(night):
    night.host.do("round_over", winner="s1", most_cards=["s2", "s3"])
    night.restart()
    assert night.tv.view["recap"]["losers"][0]["with_drink"] == "Most cards: Bob and Cy (3 sips)"


def test_the_toast_names_both_of_a_winning_team():
    table = real("moments", ann=7, bob=7, cy=7, dee=7, preset="light", teams=True)
    table.ann.round_over(winner="ann")
    assert last_call(table)["why"] == table.bob.you["drink"]["why"] == "ann won the round, with cy"


@pytest.mark.parametrize("has_rule", [False, True])
def test_a_blank_wild_with_no_rule_says_so(has_rule):
    rules = [{"when": "card_played", "card": "wild-blank", "sips": 1}] * has_rule
    table = deal(ann="wild-blank red-1", bob="blue-1", drinking_rules=rules)
    table.ann.play("wild-blank", "red")
    assert ("The Blank Wild has no rule, so it is a plain Wild" in table.feed) != has_rule


def test_a_phone_that_takes_over_a_seat_is_not_called_for_what_the_shared_screen_called(night):
    night.host.do("add_seat", name="Gran")
    report(night, SMALL, "s4")
    key = admission.claim(night.running, "s4")
    night.host.do("answer_claim", claim=night.host.view["host"]["claims"][0]["number"], approve=True)
    you = night.connect(key).view["you"]
    assert (you["sips"], you.get("drink")) == (1, None)
