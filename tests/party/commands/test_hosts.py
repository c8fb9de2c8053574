"""Who hosts, and how that is taken back."""

import pytest

from partyuno.live import admission
from partyuno.live.codes import hashed
from tests.support.table import refusal


def notices(night):
    return [line["text"] for line in night.tv.view["feed"] if line["kind"] == "notice"]


def screens(device):
    return {screen["label"]: screen for screen in device.view["host"]["screens"]}


def hosts(night):
    return [seat["name"] for seat in night.tv.view["seats"] if seat.get("host")]


def test_a_host_who_was_let_in_is_announced_listed_and_can_be_revoked(evening):
    night = evening("Ann")
    stranger = night.claim("host")
    number = stranger.view["claim"]["number"]
    night.host.do("answer_claim", claim=number, approve=True)
    night.restart()
    assert notices(night) == ["A new screen has the host's controls too"]
    own, theirs = screens(night.host).values()
    assert (own["label"], own["yours"], "may_revoke" in own) == (
        "The screen that started the party",
        True,
        False,
    )
    assert (theirs["label"], "away" in theirs) == (f"The screen that showed {number}", False)

    for _ in range(2):
        night.host.do("revoke_host", number=theirs["number"])
    night.restart()
    assert (stranger.dismissed, stranger.submit(type="add_bot")["reason"]) == ("unknown_key", "watching")
    assert "took the controls away" in refusal(night.connect, stranger.key).message
    assert notices(night)[1:] == ["A screen no longer has the host's controls"]
    assert "host" not in night.join("Eve", host_key=stranger.key).view


def test_a_moved_seat_is_announced(evening):
    night = evening("Ann")
    night.let_in("s1")
    assert notices(night) == ["Ann's seat moved to another device"]


def test_only_the_recovery_link_can_shut_out_the_screen_that_started_the_party(evening):
    night = evening("Ann")
    night.host.do("make_host", target="s1", on=True)
    for other in (night.let_in("host"), night.phones[0]):
        assert other.submit(type="revoke_host", number=1)["reason"] == "not_yours"
    night.connect(admission.recover_host(night.running)).do("revoke_host", number=1)
    assert night.host.dismissed == "unknown_key"


@pytest.mark.parametrize("command", [{"type": "make_host", "on": False}, {"type": "leave"}])
def test_a_seat_that_was_taken_with_a_hosts_key_loses_that_key_with_the_controls(evening, command):
    night = evening("Ann")
    stranger = night.let_in("host")
    eve = night.join("Eve", host_key=stranger.key)
    assert (hosts(night), len(screens(night.host))) == (["Eve"], 1)
    night.host.do(**command, target=eve.seat)
    assert (hosts(night), stranger.dismissed) == ([], "unknown_key")


def test_a_revoked_key_gets_nothing_back_by_way_of_the_seat_that_it_took(evening):
    night = evening("Ann")
    stranger = night.let_in("host")
    eve = night.join("Eve", host_key=stranger.key)
    for screen in (night.host, stranger):  # Only the last host to leave is remembered as one.
        night.running.leave(screen)
    eve.do("leave")
    host = night.connect(night.host.key)
    host.do("revoke_host", number=host.view["host"]["screens"][1]["number"])
    assert "host" not in night.join("Eve", host_key=stranger.key, former_key=eve.key).view


def test_a_dashboard_keeps_its_controls_when_its_own_browsers_seat_goes(evening):
    night = evening()
    night.host.do("leave", target=night.join("Ann", host_key=night.host.key).seat)
    assert not night.host.dismissed


def test_the_twenty_first_screen_is_refused_the_controls(evening):
    night = evening()
    for _ in range(19):
        night.let_in("host")
    number = night.claim("host").view["claim"]["number"]
    assert night.host.submit(type="answer_claim", claim=number, approve=True)["reason"] == "too_many_hosts"


def test_a_host_who_was_let_in_cant_take_the_controls_from_the_phone_that_started_the_party(evening):
    night = evening()
    ann = night.join("Ann", host_key=night.host.key)
    assert night.let_in("host").submit(type="make_host", target=ann.seat, on=False)["reason"] == "not_yours"
    ann.do("make_host", target=ann.seat, on=False)


def test_a_guest_who_joins_before_the_host_has_connected_is_no_host(evening):
    night = evening()
    night.running.leave(night.host)
    assert "host" not in night.join("Ann").view


def test_the_controls_move_with_the_phone_that_started_the_party(evening):
    night = evening()
    night.running.leave(night.host)
    ann = night.join("Ann", host_key=night.host.key)
    new = night.claim(ann.seat)
    ann.do("answer_claim", claim=new.view["claim"]["number"], approve=True)
    night.devices.remove(night.host)
    night.restart()
    assert (new.view["host"]["key_has_moved"], new.view["host"]["screens"]) == (True, [])
    assert "moved to another device" in refusal(night.connect, night.host.key).message
    bob = night.join("Bob")
    new.do("make_host", target=bob.seat, on=True)
    assert bob.submit(type="make_host", target=new.seat, on=False)["reason"] == "not_yours"
    new.do("leave")
    assert "host" in night.connect(admission.second_key(new.key)).view


def test_a_dashboard_that_is_open_in_the_old_browser_keeps_them_until_they_are_taken_away(evening):
    night = evening()
    new = night.let_in(night.join("Ann", host_key=night.host.key).seat)
    assert not night.host.dismissed
    new.do("revoke_host", number=1)
    assert night.host.dismissed == "unknown_key"


def test_a_requests_second_key_opens_nothing_unless_a_hosts_key_moved(evening):
    night = evening("Ann")
    night.host.do("make_host", target="s1", on=True)
    assert refusal(night.connect, admission.second_key(night.let_in("s1").key)).reason == "unknown_key"


@pytest.mark.parametrize("way", ["revoke_host", "make_host", "leave"])
def test_what_a_host_made_ends_when_the_controls_are_taken_from_them(evening, way):
    night = evening("Ann", "Bob", "Cy", table="tracked")
    ann, bob, cy = night.phones
    night.host.do("make_host", target=cy.seat, on=True)
    night.host.do("make_host", target=ann.seat, on=way != "revoke_host")
    maker = night.let_in("host") if way == "revoke_host" else ann
    maker.do("make_host", target=bob.seat, on=True)
    second_screen = night.claim("host")
    bob.do("answer_claim", claim=second_screen.view["claim"]["number"], approve=True)
    camera = hashed(admission.start_camera(night.running, maker.key))
    night.restart()
    number = night.host.view["host"]["screens"][1]["number"]
    night.host.do(way, number=number, target=ann.seat, on=False)
    assert (hosts(night), second_screen.dismissed) == (["Cy"], "unknown_key")
    assert refusal(night.running.check_camera, camera).reason == "unknown_key"
