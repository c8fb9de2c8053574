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


@pytest.mark.parametrize(
    ("text", "for_the_driver"),
    [
        ("Down your beer", "Have some water"),
        ("Take 3 sips", "Have some water"),
        ("Mix something nasty", "Mix something nasty · If it's a drink, make it water"),
    ],
)
def test_a_typed_dare_never_tells_the_driver_to_drink(evening, text, for_the_driver):
    night = evening("Ann", "Bob", drinking_rules=[{"when": "rules_asked", "who": "everyone", "text": text}])
    ann, bob = night.phones
    ann.do("set_own_pace", pace="no_alcohol")
    ann.do("ask_rules")
    assert (ann.view["you"]["stage_words"], "stage_words" in bob.view["you"]) == (for_the_driver, False)
    assert bob.view["stage"]["words"] == text


@pytest.mark.parametrize(
    ("text", "for_the_driver"),
    [("Swore: take a shot", ""), ("Swore", "Swore"), ("Burped", "If it's a drink, make it water · Burped")],
)
def test_a_call_outs_words_never_tell_the_driver_to_drink(evening, text, for_the_driver):
    night = evening("Ann", "Bob", drinking_rules=[{"when": "called_out", "sips": 1, "text": text}])
    night.phones[0].do("set_own_pace", pace="no_alcohol")
    night.phones[0].do("report", moment="called_out")
    assert night.phones[0].view["you"]["drink"]["words"] == for_the_driver


def test_the_oldest_of_201_waiting_drinks_lapses(evening):
    night = evening("Ann", "Bob", table="moments", preset="drunk", pace="as_written")
    night.host.do("start_round")
    for _ in range(201):
        night.phones[0].do("report", moment="no_match", again=True)
    assert (waiting(night.phones[0]), night.phones[0].view["you"]["sips"]) == ("200 sips", 201)
