"""Nobody can use up another's share of the commands that the table doesn't notice."""

from partyuno.live import admission
from partyuno.live.unnoticed import MOST_IN_A_ROW
from tests.support.table import refusal


def test_a_strangers_requests_for_a_seat_cost_a_guest_nothing(evening):
    night = evening("Ann", "Bob")
    for _ in range(MOST_IN_A_ROW):
        admission.claim(night.running, "s1", address="203.0.113.9")
    assert refusal(admission.claim, night.running, "s1", address="203.0.113.9").reason == "too_fast"
    night.phones[0].do("set_own_pace", pace="no_alcohol")
    assert night.let_in("s2", address="192.168.0.7").view["you"]["seat"] == "s2"


def test_a_guest_uses_up_only_their_own_share_until_something_happens(evening):
    night = evening("Ann", "Bob")
    ann, bob = night.phones
    for number in range(MOST_IN_A_ROW):
        ann.do("take_drink", id=f"tap {number}")
    assert ann.submit(type="take_drink", id="tap 0")["ok"]
    assert ann.submit(type="take_drink")["reason"] == "too_fast"
    bob.do("set_own_pace", pace="no_alcohol")
    bob.do("rename", name="Robert")
    assert ann.submit(type="take_drink")["ok"]
