import pytest

from partyuno.live.reactions import MOST_AT_ONCE
from tests.support.table import refusal


def react(night, device, **message):
    return night.running.react(device.key_hash, {"face": "laugh"} | message)


def test_every_screen_hears_a_players_and_a_spectators_face_and_nothing_is_stored(evening):
    night = evening("Ann", "Bob")
    party, commits = night.party, len(list(night.store.commits(night.running.code)))
    react(night, night.phones[0], target="s2", seat="s2")
    react(night, night.tv, face="cry")
    heard = [{"face": "laugh", "target": "s2", "seat": "s1"}, {"face": "cry"}]
    assert [device.reactions for device in night.devices] == [heard] * 4
    assert (night.party, len(list(night.store.commits(night.running.code)))) == (party, commits)


def test_no_seat_crowd_of_spectators_or_table_can_flood(evening):
    night = evening(*(f"P{number}" for number in range(10)))
    for first, second in (
        (night.phones[0], night.connect(night.phones[0].key)),
        (night.tv, night.connect("")),
    ):
        react(night, first)
        assert refusal(react, night, second).reason == "too_fast"
    for phone in night.phones[1 : MOST_AT_ONCE - 1]:
        react(night, phone)
    assert refusal(react, night, night.phones[-1]).reason == "too_fast"
    night.wait(2)
    assert react(night, night.phones[0]).ok


def test_the_host_can_switch_them_off(evening):
    night = evening("Ann")
    night.host.do("change_settings", reactions=False)
    assert (refusal(react, night, night.phones[0]).reason, night.tv.reactions) == ("reactions_off", [])


@pytest.mark.parametrize(
    ("message", "reason"), [({"face": "<b>"}, "bad_command"), ({"target": "s9"}, "unknown_seat")]
)
def test_a_reaction_carries_no_words_of_its_senders(evening, message, reason):
    night = evening("Ann")
    assert refusal(react, night, night.phones[0], **message).reason == reason
