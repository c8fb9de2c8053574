"""A script with a `pace` has a clock, and lists its calls. It has no stage."""

import pytest

from partyuno.party.replay import replay
from tests.support.table import refusal

BIG = "uno_missed"


def clocked(*moves, **given):
    counts = {"Ann": 7, "Bob": 7}
    return replay(
        {"preset": "drunk", "table": "moments", "pace": "steady", "counts": counts, "moves": list(moves)}
        | given
    )


def test_a_script_with_a_clock_is_paced_merges_plays_on_and_lists_its_calls():
    result = clocked(
        {"at": 1, "by": "Ann", "type": "report", "moment": BIG},
        {"at": 5, "by": "Bob", "type": "report", "moment": BIG, "target": "Ann"},
        {"at": 60, "by": "Bob", "type": "round_over", "winner": "Ann", "most_cards": ["Bob"]},
        {"at": 70, "by": "Bob", "type": "next_round"},
        {"at": 80, "by": "Bob", "type": "report", "moment": BIG},
    )
    assert result["refused"] == []
    assert result["calls"] == [
        {"move": 0, "when": BIG, "seats": ["Ann"], "sips": 4},
        {"move": 2, "when": "most_cards", "seats": ["Bob"], "sips": 3},
        {"move": 4, "when": BIG, "seats": ["Bob"], "sips": 4},
    ]


@pytest.mark.parametrize("at", [None, 4, "9", True, float("nan")])
def test_a_clocked_move_needs_a_time_that_does_not_go_back(at):
    first = {"at": 5, "by": "Ann", "type": "ask_rules"}
    assert refusal(clocked, first, first | {"at": at}).message.startswith("Move 1 needs “at”")


def test_those_of_a_drink_for_everyone_who_are_on_a_break_get_a_water_call_of_their_own():
    missed = {"by": "Ann", "type": "report", "moment": BIG, "again": True, "at": 1}
    result = clocked(missed, missed, missed, missed | {"moment": "identical_played"})
    assert result["calls"][3:] == [
        {"move": 3, "when": "identical_played", "seats": ["Ann"], "sips": 0},
        {"move": 3, "when": "identical_played", "seats": ["Bob"], "sips": 1},
    ]


def test_a_whole_drink_as_written_is_three_in_a_call():
    move = {"at": 1, "by": "Ann", "type": "report", "moment": BIG}
    [call] = clocked(move, pace="as_written", drinking_rules=[{"when": BIG, "shots": 2}])["calls"]
    assert (call["sips"], call["shots"]) == (3, 2)


def test_a_dare_takes_no_prompts_number_and_prompts_run_side_by_side():
    rules = [{"when": BIG, "dare": True}, *({"when": BIG, "who": "slowest", "sips": n} for n in (1, 2))]
    result = clocked(
        {"at": 1, "by": "Ann", "type": "report", "moment": BIG},
        {"at": 2, "by": "Ann", "type": "race", "prompt": 2, "milliseconds": 500},
        {"at": 2, "by": "Bob", "type": "race", "prompt": 1, "milliseconds": 500},
        {"at": 7, "by": "Bob", "type": "report", "moment": "no_match"},
        drinking_rules=rules,
    )
    assert (result["refused"], result["sips"]) == ([], {"Ann": 1, "Bob": 2})
