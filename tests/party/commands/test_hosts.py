"""Who hosts, how that is taken back, and what happens with no host there."""

import pytest

from partyuno.live import admission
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
    (eve := night.join("Eve", host_key=stranger.key)).do("leave")
    night.host.do("revoke_host", number=night.host.view["host"]["screens"][1]["number"])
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


def test_when_the_last_host_has_left_only_bots_the_first_to_join_hosts(evening):
    night = evening()
    night.running.leave(night.host)
    ann = night.join("Ann", host_key=night.host.key)
    for command in ("add_bot", "leave"):
        ann.do(command)
    night.restart()
    night.running.leave(night.host)
    for name in ("Bob", "Cy"):
        night.join(name)
    assert (hosts(night), notices(night)) == (["Bob"], ["Bob is a host now"])


def test_no_joiner_is_made_a_host_once_the_hosts_own_screen_has_been_back(evening):
    night = evening()
    night.running.leave(night.host)
    night.join("Ann", host_key=night.host.key).do("leave")
    night.host.do("add_bot")
    assert "host" not in night.join("Bob").view


def test_a_host_who_was_let_in_cant_take_the_controls_from_the_phone_that_started_the_party(evening):
    night = evening()
    ann = night.join("Ann", host_key=night.host.key)
    assert night.let_in("host").submit(type="make_host", target=ann.seat, on=False)["reason"] == "not_yours"
    ann.do("make_host", target=ann.seat, on=False)


def test_a_guest_who_joins_before_the_host_has_connected_is_no_host(evening):
    night = evening()
    night.running.leave(night.host)
    assert "host" not in night.join("Ann").view


@pytest.fixture
def night(evening):
    """The only host is on turn, and their phone has died."""
    night = evening("Ann", "Bob", "Cy")
    night.host.do("start_round")
    night.dead = night.on_turn()
    night.host.do("make_host", target=night.dead.seat, on=True)
    night.first, night.second = (phone for phone in night.phones if phone is not night.dead)
    for device in (night.host, night.dead):
        night.running.leave(device)
    night.wait(1)
    return night


def test_two_players_skip_someone_who_is_away(night):
    target = night.dead.seat
    assert night.first.view["without_host"] == {"skip": {"seat": target}}
    for _ in range(2):
        night.first.do("skip", target=target)
    assert night.tv.view["turn"] == target
    assert night.second.view["without_host"] == {"skip": {"agreed_by": night.first.seat, "seat": target}}
    night.second.do("skip", target=target)
    assert night.tv.view["turn"] != target
    assert night.tv.view["feed"][-1]["text"].startswith("The table skipped ")


def test_an_agreement_to_skip_counts_for_that_turn_alone(night):
    for phone in (night.first, night.second):
        phone.do("skip", target=night.dead.seat)
    while night.tv.view["turn"] != night.dead.seat:
        night.on_turn().do(**night.on_turn().moves[-1])
    night.second.do("skip", target=night.dead.seat)
    assert night.tv.view["turn"] == night.dead.seat


def test_two_players_let_in_the_hosts_new_phone(night):
    new = night.claim(night.dead.seat)
    number = new.view["claim"]["number"]
    assert new.view["claim"]["to_players"]
    assert night.first.view["without_host"]["allow"]["claim"] == {"number": number, "wants": night.dead.seat}
    for _ in range(2):
        night.first.do("answer_claim", claim=number, approve=True)
    assert "you" not in new.view
    night.second.do("answer_claim", claim=number, approve=True)
    assert (new.view["you"]["hand"], "host" in new.view) == (night.dead.view["you"]["hand"], True)
    assert "without_host" not in night.first.view


def test_two_players_make_one_of_them_a_host_and_can_unmake_nobody(night):
    target = night.first.seat
    for _ in range(2):
        night.first.do("make_host", target=target, on=True)
    assert night.second.view["without_host"]["host"] == {"agreed_by": target, "seat": target}
    assert night.second.submit(type="make_host", target=night.dead.seat, on=False)["reason"] == "not_host"
    night.second.do("make_host", target=target, on=True)
    assert night.first.submit(type="stand_in", target=night.dead.seat, on=True)["ok"]
    assert "without_host" not in night.second.view


def test_one_player_is_not_enough_while_the_other_is_only_away(night):
    night.running.leave(night.second)
    new = night.claim(night.dead.seat)
    night.first.do(
        "answer_claim", claim=night.first.view["without_host"]["allow"]["claim"]["number"], approve=True
    )
    assert new.view["claim"]["to_players"]


def test_the_hosts_only_guest_can_let_in_their_new_phone_but_no_other_host(night):
    night.second.do("leave")
    stranger, new = night.claim("host"), night.claim(night.dead.seat)
    assert night.first.view["without_host"]["allow"]["is_yours_alone"]
    for device in (stranger, new):
        night.first.do("answer_claim", claim=device.view["claim"]["number"], approve=True)
    assert ("host" in stranger.view, "host" in new.view) == (False, True)


def test_the_agreement_of_someone_who_has_left_no_longer_counts(night):
    night.first.do("skip", target=night.dead.seat)
    night.join("Dee")
    night.first.do("leave")
    night.second.do("skip", target=night.dead.seat)
    assert night.tv.view["turn"] == night.dead.seat


def test_players_take_nothing_from_a_phone_that_is_connected(night):
    number = night.claim(night.second.seat).view["claim"]["number"]
    assert night.first.submit(type="answer_claim", claim=number, approve=True)["reason"] == "not_host"
    for phone in (night.first, night.second):
        phone.do("skip", target=night.dead.seat)
    assert night.first.submit(type="skip", target=night.on_turn().seat)["reason"] == "not_host"


def test_players_decide_nothing_while_a_host_is_connected(night):
    night.running.enter(night.host)
    number = night.claim(night.dead.seat).view["claim"]["number"]
    assert "without_host" not in night.first.view
    assert night.first.submit(type="answer_claim", claim=number, approve=True)["reason"] == "not_host"
    assert night.first.submit(type="skip", target=night.dead.seat)["reason"] == "not_host"
