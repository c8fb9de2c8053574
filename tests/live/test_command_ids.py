import pytest


def test_a_number_and_the_same_digits_as_text_are_two_ids(evening):
    night, ids = evening("Ann"), (7, "7", '"7"', "07", -7, "-7", "7\0 七")
    first = [night.host.submit(id=id, type="add_bot") for id in ids]
    night.restart()
    assert [night.host.submit(id=id, type="add_bot") for id in ids] == first
    assert len(night.party.seats) == 1 + len(ids)


def test_a_refusal_of_the_number_is_not_repeated_for_the_text(evening):
    night = evening("Ann")
    assert not night.host.submit(id=7, type="end_round")["ok"]
    assert night.host.submit(id="7", type="add_bot")["ok"]


@pytest.mark.parametrize("sign", [1, -1])
def test_an_id_has_at_most_a_hundred_digits(evening, sign):
    host = evening("Ann").host
    assert host.submit(id=sign * (10**100 - 1), type="add_bot")["ok"]
    for digits in (101, 4001, 9000):
        assert host.submit(id=sign * 10 ** (digits - 1), type="add_bot")["reason"] == "bad_command"
