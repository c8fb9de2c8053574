"""Resends, stale taps, races and presence, on a clock that the test moves."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from partyuno.live import parties
from partyuno.words.language import ENGLISH
from tests.support.arbitrary import commands, values
from tests.support.table import deal, refusal


@pytest.fixture
def night(evening):
    night = evening("Ann", "Bob", "Cy", preset="drunk")
    night.host.do("start_round")
    return night


def test_a_resent_command_gets_its_first_answer_also_after_a_restart(night):
    ann, sips = night.phones[0], night.phones[0].view["you"]["sips"]
    first = ann.submit(id="once", type="ask_rules")
    night.random_move()
    sips_after_move = ann.view["you"]["sips"]
    assert ann.submit(id="once", type="ask_rules") == first
    night.restart()
    assert ann.submit(id="once", type="ask_rules") == first
    assert ann.view["you"]["sips"] == sips_after_move > sips


def test_two_seats_may_use_the_same_id(night):
    assert [phone.submit(id=1, type="ask_rules")["revision"] for phone in night.phones[:2]] == [
        night.party.revision - 1,
        night.party.revision,
    ]


def test_a_refused_command_stays_refused_when_it_is_resent(night):
    refused = night.host.submit(id="again", type="start_round")
    night.host.do("end_round")
    assert night.host.submit(id="again", type="start_round") == refused


def test_a_double_tap_is_one_move():
    table = deal(ann="red-skip red-skip red-1", bob="blue-1", preset="drunk")
    step = table.ann.you["moves"][0]["step"]
    table.ann.play("red-skip", step=step)
    assert refusal(table.ann.play, "red-skip", step=step).reason == "stale"
    assert table.sips == {"bob": 1}


def test_one_persons_question_voids_nobodys_move(night):
    phone = night.on_turn()
    move = phone.moves[0]
    for other in night.phones:
        other.do("ask_rules")
    night.join("Dee")
    assert phone.submit(**move)["ok"]


def test_uno_tapped_before_the_plays_view_came_back_counts():
    table = deal(ann="red-1 red-2", bob="blue-1")
    step = table.ann.you["moves"][0]["step"]
    table.ann.play("red-1", step=step)
    table.ann.uno(step=step)
    assert table.round.exposed == ()


def test_a_tap_made_offline_is_stale_even_if_nobody_has_moved(night):
    phone = night.on_turn()
    assert phone.submit(**phone.moves[0], waited=60)["reason"] == "stale"


def test_of_two_who_jump_in_at_once_the_first_counts_and_the_other_pays_nothing():
    table = deal(ann="blue-1 blue-2", bob="red-5 red-1", cy="red-5 red-2", preset="drunk", jump_in=True)
    step = table.bob.you["moves"][0]["step"]
    table.cy.play("red-5", step=step)
    assert refusal(table.bob.play, "red-5", step=step).reason == "stale"
    assert (table.counts["bob"], table.sips) == (2, {"ann": 1, "bob": 1, "cy": 1})


def test_a_seat_stays_online_when_its_old_socket_closes_after_the_new_one_opened(night):
    old = night.phones[0]
    new = night.connect(old.key)
    night.running.leave(old)
    night.wait(1)
    assert "away" not in night.tv.view["seats"][0]
    night.running.leave(new)
    night.wait(1)
    assert night.tv.view["seats"][0]["away"]


def test_a_seat_has_a_limit_of_sockets(night):
    for _ in range(15):
        night.connect(night.phones[0].key)
    assert refusal(night.connect, night.phones[0].key).reason == "too_many_screens"


def test_a_views_size_doesnt_grow_with_the_partys_age(evening):
    night = evening("Ann", "Bob", "Cy", table="tracked", preset="drunk")
    sizes = []
    for _ in range(100):
        night.host.do("start_round")
        for phone in night.phones * 3:
            night.now += 20
            phone.do("play", card="red-skip")
        sizes.append(len(night.phones[0].raw))
        night.host.do("round_over", winner="s1")
    assert max(sizes[50:]) < 1.1 * max(sizes[:10])


@pytest.mark.parametrize("table", ["digital", "tracked", "moments"])
def test_any_command_is_taken_or_changes_nothing(evening, table):
    night = evening("Ann", "Bob", "Cy", table=table, preset="chaos")
    night.host.do("make_host", target="s1", on=True)

    @given(st.lists(st.tuples(st.sampled_from(night.devices), commands | values), max_size=12))
    def check(messages):
        night.host.submit(type="start_round")
        for device, message in messages:
            before, night.now = night.party.copy(), night.now + 1
            if isinstance(message, dict):
                answer = device.submit(**message)
            else:
                answer = ENGLISH.plain(night.running.submit(device.key_hash, message))
            assert answer["ok"] or (answer["message"] and night.party == before)

    check()
    live = night.party
    night.restart()
    assert night.party == live


def test_two_host_keys_may_use_the_same_id(night):
    other = night.connect(parties.recover_host(night.running))
    night.host.do("lock", id=1, on=True)
    other.do("pause", id=1, on=True)
    assert night.tv.view["paused"]


def test_a_bell_that_fell_due_while_the_server_was_down_leaves_a_last_minute(evening):
    night = evening("Ann", "Bob", house_rules={"round_minutes": 5})
    night.host.do("start_round")
    night.now += 400
    night.restart()
    night.wait(59)
    assert not night.party.game.round.bell_rang
    night.wait(2)
    assert night.party.game.round.bell_rang
