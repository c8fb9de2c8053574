"""Two hours after a night's first drink, and each hour after, a round's end asks the host once."""

import pytest

HOUR = 3600


@pytest.fixture
def night(evening):
    night = evening("Ann", "Bob", table="moments", preset="tipsy")
    night.host.do("start_round")
    night.now += HOUR
    night.phones[0].do("report", moment="uno_missed")
    return night


def asked_after(night, seconds, dealer=None):
    """At the end of a round that ends so much later. The host then deals the next."""
    night.now += seconds
    night.host.do("round_over", winner="s1")
    asked = night.host.view["host"]["last_call"]
    assert b"Last call" not in night.tv.raw + night.phones[0].raw
    (dealer or night.host).do("next_round")
    assert (night.host.view["host"]["last_call"], night.tv.view["rules"]["drinks"]) == (None, True)
    return asked


def test_it_is_asked_once_an_hour(night):
    answers = [asked_after(night, seconds) for seconds in (2 * HOUR - 1, 1, 600, HOUR - 600, 600)]
    assert answers == [
        None,
        "Last call: the first drink was over 2 hours ago.",
        None,
        "Last call: the first drink was over 3 hours ago.",
        None,
    ]


def test_no_guest_waits_for_it_and_it_comes_back_until_a_host_has_answered(night):
    assert asked_after(night, 2 * HOUR, dealer=night.phones[1]) == asked_after(night, 60) is not None
    assert asked_after(night, 60) is None


def test_it_outlasts_a_restart_and_ends_with_the_drinks(night):
    night.now += 2 * HOUR
    night.host.do("round_over", winner="s1")
    night.restart()
    assert night.host.view["host"]["last_call"]
    night.host.do("change_settings", drinks=False)
    assert not night.host.view["host"]["last_call"]


def test_a_new_night_starts_its_own_two_hours(night):
    for command in ("new_night", "start_round"):
        night.host.do(command)
    assert asked_after(night, 3 * HOUR) is None
