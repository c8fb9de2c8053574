"""What a call says, and the water break that follows a player's fill."""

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
    """Returns the last report's calls as who and amount."""
    for _ in range(times):
        night.now += wait
        revision = night.host.do("report", moment=moment, target=target, again=True)["revision"]
    lines = (line for line in night.tv.view["feed"] if line["revision"] == revision and "call" in line)
    return [(call["who"], call["amount"]) for call in (line["call"] for line in lines)]


def on_water(night):
    return [seat.get("on_water", 0) for seat in night.tv.view["seats"]]


def feed(night):
    return [line["text"] for line in night.tv.view["feed"]]


def last_call(view):
    return [line["call"] for line in view["feed"] if "call" in line][-1]


def test_whoever_has_had_their_fill_is_on_water_and_is_told_so_once_after_that_drink(night):
    assert [report(night, SMALL) for _ in range(11)] == [[("Ann", "1 sip")]] * 11
    assert on_water(night) == [0, 0, 0]
    report(night, SMALL)
    assert (feed(night)[-2:], on_water(night)) == (
        ["Ann: 1 sip", "Water break: Ann, 10 minutes. That keeps the pace."],
        [600, 0, 0],
    )
    assert (
        night.phones[0].view["you"]["drink"]["then"] == "Then a water break: 10 minutes. That keeps the pace."
    )
    assert report(night, BIG) == [("Ann", "Water")]
    assert feed(night)[-1] == "Ann: water"


def test_a_break_lasts_ten_minutes_costs_nothing_and_ends_in_silence(night):
    report(night, BIG, times=3)
    night.restart()
    assert (report(night, BIG, times=3, wait=599 / 3), on_water(night)) == ([("Ann", "Water")], [1, 0, 0])
    before = feed(night)
    night.wait(2)
    assert feed(night) == before
    assert report(night, BIG) == [("Ann", "4 sips")]


def test_several_breaks_at_once_are_one_line(night):
    report(night, FOR_ALL, times=12)
    assert feed(night)[-2:] == [
        "Everyone: 1 sip",
        "Water break: Ann, Bob and Cy, 10 minutes. That keeps the pace.",
    ]


def test_after_a_water_call_a_phone_shows_water_and_no_older_sips(night):
    report(night, BIG, times=3)
    report(night, SMALL)
    drink = night.phones[0].view["you"]["drink"]
    assert (drink["amount"], drink["why"], "in_all" in drink) == ("Water", "You had no card to play", False)
    night.wait(21, step=1)
    assert "drink" not in night.phones[0].view["you"]


def test_a_card_that_costs_the_last_sips_and_then_water_shows_the_sips(night):
    night.host.do("change_settings", drinking_rules=[{"when": BIG, "sips": 12}, {"when": BIG, "sips": 1}])
    assert report(night, BIG) == [("Ann", "12 sips"), ("Ann", "Water")]
    assert night.phones[0].view["you"]["drink"]["amount"] == "12 sips"


def test_a_stricter_pace_of_your_own_has_its_break_on_your_phone_alone(night):
    ann, bob, _ = night.phones
    ann.do("set_own_pace", pace="no_alcohol")
    bob.do("set_own_pace", pace="easy")
    report(night, FOR_ALL, times=6)
    assert bob.view["you"]["drink"]["then"] == "Then a water break: 10 minutes. That keeps your own pace."
    assert report(night, FOR_ALL, wait=60) == [("Everyone", "1 sip")]
    assert [phone.view["you"]["drink"]["amount"] for phone in night.phones] == ["Water", "Water", "1 sip"]
    assert [phone.view["you"].get("on_own_water") for phone in night.phones] == [None, 540, None]
    assert on_water(night) == [0, 0, 0]


def test_with_no_phone_a_break_of_your_own_pace_shows_on_your_seat(night):
    night.host.do("add_seat", name="Gran")
    night.host.do("set_own_pace", target="s4", pace="easy")
    report(night, SMALL, "s4", times=6)
    assert (on_water(night), feed(night)[-1][:17]) == ([0, 0, 0, 600], "Water break: Gran")


def test_a_drink_for_everyone_is_water_for_whoever_is_on_a_break(night):
    report(night, BIG, times=3)
    assert report(night, FOR_ALL) == [("Ann", "Water"), ("Bob and Cy", "1 sip")]


def test_a_drink_is_asked_in_as_many_whole_sips_as_the_allowance_holds(night):
    report(night, SMALL, times=10)
    assert (report(night, BIG, wait=149), on_water(night)) == ([("Ann", "2 sips")], [600, 0, 0])


def test_a_rule_is_listed_at_no_more_than_an_allowance_holds(night):
    night.host.do("change_settings", drinking_rules=[{"when": "turn_lost", "sips": 20}])
    night.host.do("spot", card="wild-draw4", hit=True, player="s1")
    assert (night.tv.view["rules"]["drinking"][0]["price"], night.phones[0].view["you"]["sips"]) == (
        "12 sips",
        12,
    )


@pytest.mark.parametrize(("pace", "refill"), [("steady", "4 sips"), ("easy", "2 sips")])
def test_what_was_asked_as_written_empties_the_allowance_but_leaves_no_debt(night, pace, refill):
    night.host.do("change_settings", pace="as_written")
    report(night, BIG, times=10)
    night.host.do("change_settings", pace=pace)
    assert [report(night, BIG, wait=wait)[0][1] for wait in (0, 600)] == ["Water", refill]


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
    for shown in (night.phones[0].view["you"]["drink"], last_call(night.tv.view)):
        assert shown["amount"] == f"{2 * shots} sips"
        assert shown["words"] == "Of beer or a long drink, never spirits"


def test_a_rounds_recap_names_all_who_had_most_cards_and_their_drink(night):
    night.host.do("round_over", winner="s1", most_cards=["s2", "s3"])
    night.restart()
    assert night.tv.view["recap"]["losers"][0]["with_drink"] == "Most cards: Bob and Cy (3 sips)"


def test_the_toast_names_both_of_a_winning_team():
    table = real("moments", ann=7, bob=7, cy=7, dee=7, preset="light", teams=True)
    table.ann.round_over(winner="ann")
    assert last_call(table.view())["why"] == table.bob.you["drink"]["why"] == "ann won the round, with cy"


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
