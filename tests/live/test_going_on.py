"""Which party the app's window opens."""

from partyuno.live.going_on import going_on
from partyuno.party.commands.types import MarkAsDemo
from partyuno.party.state.seats import NOBODY


def test_one_person_against_bots_is_a_party_and_only_a_demo_that_nobody_joined_is_not(evening):
    night = evening("Ann")
    for command in ("add_bot", "start_round"):
        night.host.do(command)
    assert going_on([night.running]) == [night.running]
    night.running.commit(NOBODY, MarkAsDemo())
    night.restart()
    assert going_on([night.running]) == []
    night.join("Bob")
    assert going_on([night.running]) == [night.running]
