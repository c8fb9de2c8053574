"""Drinks add up on a phone, and wait."""

import pytest


@pytest.fixture
def night(evening):
    night = evening("Ann", "Bob", table="moments", preset="drunk", pace="as_written")
    night.host.do("start_round")
    night.phones[1].do("report", moment="uno_missed", target="s1")
    night.wait(60, step=5)
    night.phones[1].do("report", moment="identical_played")
    return night


def waiting(phone):
    return phone.view["you"].get("drink", {}).get("amount")


def test_they_add_up_with_every_reason_and_wait_through_others_drinks_and_a_restart(night):
    night.phones[1].do("report", moment="no_match")
    night.restart()
    drink = night.phones[0].view["you"]["drink"]
    assert (drink["amount"], drink["why"]) == (
        "5 sips",
        "Bob played the same card again · You forgot to call UNO",
    )


def test_each_lapses_after_three_minutes_and_no_other_screen_hears_of_it(night):
    shown, seen = night.tv.shown, []
    for seconds in (119, 2, 60):
        night.wait(seconds, step=1)
        seen.append(waiting(night.phones[0]))
    assert (seen, night.tv.shown) == (["5 sips", "1 sip", None], shown)


@pytest.mark.parametrize(("tap", "passed"), [("take_drink", None), ("pass_drink", 5)])
def test_a_tap_clears_only_what_was_on_screen_however_often_it_is_sent(night, tap, passed):
    ann = night.phones[0]
    on_screen = ann.view["you"]["drink"]["revision"]
    ann.do("report", moment="turn_lost")
    for _ in range(2):
        ann.do(tap, through=on_screen)
    assert (waiting(ann), ann.view["you"].get("passed_sips")) == ("1 sip", passed)


def test_a_rule_in_a_partys_own_words_tells_the_driver_to_make_it_water(evening):
    night = evening(
        "Ann", "Bob", drinking_rules=[{"when": "rules_asked", "who": "everyone", "text": "Down your beer"}]
    )
    night.phones[0].do("set_own_pace", pace="no_alcohol")
    night.phones[0].do("ask_rules")
    words = [phone.view["you"]["drink"]["words"] for phone in night.phones]
    assert words == ["If it's a drink, make it water · Down your beer", "Down your beer"]
