"""Nothing in a script's move is silently ignored."""

import pytest

from partyuno.party.replay import replay

TRACKED = {"table": "tracked", "preset": "drunk", "counts": {"Ann": 7, "Bob": 7, "Cy": 7}, "top": "red-5"}


def played(move, **script):
    return replay(TRACKED | script | {"moves": [move]})


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ({"type": "draw", "Count": 3}, {"type": "draw", "count": 3}),
        ({"type": "draw", "count": 3, "card": None}, {"type": "draw", "count": 3}),
        (
            {"type": "report", "moment": "Turn Lost", "Target": "Bob"},
            {"type": "report", "moment": "turn_lost", "target": "Bob"},
        ),
        (
            {"Type": "Play", "CARD ": "Wild", "Color": "Blue"},
            {"type": "play", "card": "wild", "color": "blue"},
        ),
        ({"type": "draw", "player": "Bob"}, {"type": "draw", "by": "Bob"}),
    ],
)
def test_a_move_is_read_as_people_type_it(typed, clean):
    result = played({"by": "Ann"} | typed)
    assert (result, result["refused"]) == (played({"by": "Ann"} | clean), [])


def test_by_and_at_are_read_in_any_letter_case():
    assert played({"By": "Ann", "At": 3, "type": "draw"}, pace="easy")["counts"]["Ann"] == 8


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"cuont": 3}, "unknown key “cuont”. Did you mean “count”?"),
        ({"card": "red-1"}, "unknown key “card”"),
        ({"count": 1, "Count": 2}, "“count” twice"),
        ({"again": "yes"}, "“again” is wrong"),
        ({"player": "Dee"}, "No player “Dee”"),
    ],
)
def test_what_cant_be_read_is_refused_by_name(more, message):
    result = played({"by": "Ann", "type": "draw"} | more)
    assert message in result["refused"][0]["message"]
    assert result["counts"] == TRACKED["counts"]


@pytest.mark.parametrize("typed", ["Zoe\u0308 Lee", "Zoë\u00a0Lee", "zoë lee ", "Ｚoë Lee"])
def test_a_name_that_looks_the_same_is_the_same(typed):
    move = {"by": typed, "type": "round_over", "winner": "Bob", "most_cards": [typed]}
    assert played(move, counts={"Zoë Lee": 7, "Bob": 1})["finishers"] == ["Zoë Lee"]


def test_a_name_that_could_be_either_of_two_is_refused():
    result = played({"by": "ANN", "type": "draw"}, counts={"Ann": 7, "ann": 7})
    assert result["refused"][0]["reason"] == "unknown_seat"
