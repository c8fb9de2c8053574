"""What guests may do while the hosts are away, and what strangers never may."""

from contextlib import suppress
from random import Random

import pytest

from partyuno.live import admission
from partyuno.uno.refusal import Refusal
from tests.support.table import refusal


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
    night.wait(21)
    return night


def test_two_players_skip_someone_who_is_away(night):
    target = night.dead.seat
    assert night.first.view["without_host"] == {"skip": {"seat": target}, "may_host": True}
    for _ in range(2):
        night.first.do("skip", target=target)
    assert night.tv.view["turn"] == target
    assert night.second.view["without_host"]["skip"] == {"agreed_by": night.first.seat, "seat": target}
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


def test_the_hosts_only_guest_can_let_them_back_in_and_is_not_offered_to_host(night):
    night.second.do("leave")
    new = night.claim(night.dead.seat)
    offers = night.first.view["without_host"]
    assert (offers["allow"]["is_yours_alone"], "may_host" in offers) == (True, False)
    assert night.first.submit(type="make_host", target=night.first.seat, on=True)["reason"] == "not_host"
    night.first.do("answer_claim", claim=new.view["claim"]["number"], approve=True)
    assert "host" in new.view


def test_the_agreement_of_someone_who_has_left_no_longer_counts(night):
    night.running.enter(night.host)
    night.join("Dee")
    night.running.leave(night.host)
    night.wait(21)
    night.first.do("skip", target=night.dead.seat)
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


def test_they_decide_nothing_for_twenty_seconds_and_are_then_told_so_without_a_tap(night):
    night.running.enter(night.dead)
    night.running.leave(night.dead)
    night.wait(19)
    assert "without_host" not in night.first.view
    assert night.first.submit(type="skip", target=night.dead.seat)["reason"] == "not_host"
    night.wait(1.5)
    assert "skip" in night.first.view["without_host"]


def test_a_restart_gives_the_hosts_twenty_seconds_too_and_forgets_nobody(night):
    night.devices = [night.first, night.second]
    night.restart()
    assert night.first.submit(type="skip", target=night.dead.seat)["reason"] == "not_host"
    night.wait(21)
    night.first.do("skip", target=night.dead.seat)


def test_they_move_no_seat_but_a_hosts(night):
    night.running.leave(night.second)
    night.wait(21)
    new = night.claim(night.second.seat)
    assert ("allow" in night.first.view["without_host"], "to_players" in new.view["claim"]) == (False, False)
    answer = night.first.submit(type="answer_claim", claim=new.view["claim"]["number"], approve=True)
    assert answer["reason"] == "not_host"


def test_a_newcomer_decides_nothing_until_a_host_has_been_connected(night):
    dee = night.join("Dee")
    night.wait(30)
    assert "without_host" not in dee.view
    assert dee.submit(type="skip", target=night.dead.seat)["reason"] == "not_host"
    assert night.first.submit(type="make_host", target=dee.seat, on=True)["reason"] == "not_host"
    night.running.enter(night.host)
    night.running.leave(night.host)
    night.wait(21)
    dee.do("skip", target=night.dead.seat)


def test_nobody_becomes_a_host_by_joining_after_the_last_one_has_left(evening):
    night = evening()
    night.running.leave(night.host)
    night.join("Ann", host_key=night.host.key).do("leave")
    assert "host" not in night.join("Bob").view


@pytest.fixture
def taken_over(evening):
    """Ann started the party on her phone, which has died. Her only guest has given her seat to another."""
    night = evening(table="moments", preset="party")
    night.running.leave(night.host)
    night.ann, night.bob = (
        night.join("Ann", host_key=night.host.key, own_pace="no_alcohol"),
        night.join("Bob"),
    )
    night.ann.do("write_line", deck="dares", text="Moo")
    night.ann.do("add_seat", name="Gran")
    night.ann.do("set_own_pace", target="s3", pace="no_alcohol")
    night.running.leave(night.ann)
    night.wait(21)
    night.acting = night.claim(night.ann.seat)
    night.bob.do("answer_claim", claim=night.acting.view["claim"]["number"], approve=True)
    return night


def test_whoever_gets_the_controls_from_guests_learns_nothing_private_and_passes_on_no_more(taken_over):
    night, acting = taken_over, taken_over.acting
    acting.do("make_host", target=night.bob.seat, on=True)
    screen, gran = night.claim("host"), night.claim("s3")
    for device in (screen, gran):
        acting.do("answer_claim", claim=device.view["claim"]["number"], approve=True)
    second_seat = night.join("Eve", host_key=acting.key)
    assert b"no_alcohol" not in gran.raw
    for host in (acting, night.bob, screen, second_seat):
        assert ("host" in host.view, b"no_alcohol" in host.raw, b"Moo" in host.raw) == (True, False, False)
        for command in ({"type": "delete_party"}, {"type": "revoke_host", "number": 1}):
            assert host.submit(**command)["reason"] == "not_yours"


def test_the_first_host_takes_it_all_back(taken_over):
    night = taken_over
    night.acting.do("lock", on=True)
    ann = night.connect(admission.claim(night.running, "s1", host_key=night.host.key), "s1")
    assert (night.acting.dismissed, ann.view["host"]["is_trusted"]) == ("unknown_key", True)
    ann.do("delete_party")


def test_an_acting_host_removes_no_real_one_and_takes_no_seat_that_is_in_use(night):
    for phone in (night.first, night.second):
        phone.do("make_host", target=night.first.seat, on=True)
    number = night.claim(night.second.seat).view["claim"]["number"]
    for type in ("leave", "make_host", "answer_claim"):
        answer = night.first.submit(type=type, target=night.dead.seat, on=False, claim=number, approve=True)
        assert answer["reason"] == "not_yours"
    assert night.first.view["host"]["outranked_by"] == [night.dead.seat]


def test_a_locked_party_takes_one_request_at_a_time_from_an_address_and_no_strangers_faces(evening):
    night = evening("Ann")
    night.host.do("lock", on=True)
    first = night.claim("host", address="203.0.113.9")
    assert refusal(night.claim, "host", address="203.0.113.9").reason == "too_fast"
    night.claim("s1", address="203.0.113.10")
    night.running.leave(first)
    night.claim("host", address="203.0.113.9")
    assert [claim["wants"] for claim in night.host.view["host"]["claims"]] == ["host", "s1"]
    for stranger in (night.tv, first):
        assert refusal(night.running.react, stranger.key_hash, {"face": "laugh"}).reason == "locked"
    assert night.running.react(night.phones[0].key_hash, {"face": "laugh"}).ok


def strangers_try(night, strangers, random):
    """One thing that people who have only the code can do."""
    seats = [seat["id"] for seat in night.tv.view["seats"]]
    known = [device for device in strangers if not device.dismissed]
    match random.choice(["join", "claim", *["vote"] * 6, "leave"] if known else ["join", "claim"]):
        case "join":
            name = random.choice(["Ann", "Bob", "Cy", "Dee", "Eve", "Mal"])
            shown = random.choice([device.key for device in strangers] or [""])
            strangers.append(night.join(name, former_key=shown, host_key=shown))
        case "claim":
            shown = random.choice([device.key for device in strangers] or [""])
            strangers.append(night.claim(random.choice([*seats, "host"]), host_key=shown))
        case "vote":
            numbers = [device.view["claim"]["number"] for device in known if "claim" in device.view]
            command = {
                "type": random.choice(["answer_claim", "make_host", "skip"]),
                "on": True,
                "approve": True,
            }
            command |= {"claim": random.choice(numbers or [0]), "target": random.choice(seats)}
            for device in known:
                device.submit(**command)
        case "leave":
            random.choice(known).submit(type="leave")


@pytest.mark.parametrize("seed", range(12))
def test_no_stranger_ever_sees_a_hand_or_a_private_choice_or_gets_the_controls(evening, seed):
    """A host who comes back removes everyone they don't know, since staying would make those guests."""
    random, strangers = Random(seed), []
    night = evening(seed=seed, preset="tipsy")
    night.running.leave(night.host)
    night.devices.remove(night.host)
    ann = night.join("Ann", host_key=night.host.key, own_pace="no_alcohol")
    friends = [ann, *(night.join(name, own_pace="no_alcohol") for name in ("Bob", "Cy")[: seed % 3])]
    for friend in friends:
        friend.do("write_line", deck="dares", text="Moo")
    ann.do("add_bot")
    ann.do("start_round")
    night.running.leave(ann)
    for _ in range(80):
        night.wait(seconds := random.choice([1, 10, 25]), step=seconds)
        dice, screens = random.random(), night.running.audience.screens
        if dice < 0.06 and not ann.dismissed:
            night.running.enter(ann)
            for device in strangers:
                if "you" in device.view and not device.dismissed:
                    ann.do("leave", target=device.seat)
            ann.do("leave") if dice < 0.015 else night.running.leave(ann)
        elif dice < 0.25 and (guests := [each for each in friends[1:] if not each.dismissed]):
            guest = random.choice(guests)
            if guest in screens:
                night.running.leave(guest)
            elif "host" not in guest.view and not night.party.seats[guest.seat].host:
                night.running.enter(guest)
        elif not night.party.people.is_a_host_connected(night.running.audience.online(night.party)):
            with suppress(Refusal):
                strangers_try(night, strangers, random)
        friends_seats = {friend.seat for friend in friends if not friend.dismissed}
        for device in strangers:
            assert device.view.get("you", {}).get("seat") not in friends_seats
            assert ("host" in device.view, b"no_alcohol" in device.raw, b"Moo" in device.raw) == (False,) * 3
    assert len(strangers) > 3


def test_whoever_asks_for_a_guests_seat_is_told_when_no_host_is_there_to_answer(evening):
    night = evening("Ann", "Bob")
    asker = night.claim("s2")
    assert "host_is_away" not in asker.view["claim"]
    night.running.leave(night.host)
    night.wait(1)
    assert asker.view["claim"]["host_is_away"]
