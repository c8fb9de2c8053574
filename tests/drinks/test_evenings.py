"""One two-hour evening at `steady` for each size of table. `benchmarks/pace.py` plays more."""

import pytest

from partyuno.drinks.events import DrinkCalled
from partyuno.uno import events as e
from tests.support.night import Night, pace_of, share_held

MOST_WATER = {2: 0.3, 3: 0.3, 4: 0.2, 6: 0.15, 8: 0.15}


def calls(night, when, cards=None, round=None):
    return sum(
        called.drink.when == when and round in (None, number) and is_one_of(called.drink.card, cards)
        for number, called in night.of_kind(DrinkCalled)
    )


def is_one_of(card, faces):
    return faces is None or (card or "").endswith(faces)


def assert_the_first_round_plays_every_rule(night):
    first = [event for round, event in night.events if round == 1]
    happened = {
        "turn_lost": sum(isinstance(event, e.TurnLost) for event in first),
        "no_match": sum(isinstance(event, e.CardsDrawn) and event.cause == "no_match" for event in first),
        "identical_played": sum(isinstance(event, e.IdenticalPlayed) for event in first),
        "uno_missed": sum(isinstance(event, e.UnoMissed) for event in first),
    }
    assert {when: calls(night, when, round=1) for when in happened} == happened


@pytest.mark.parametrize("players", MOST_WATER)
def test_few_calls_are_water_every_skip_and_draw_four_is_one_and_people_still_drink(players):
    night, kept = Night(players, seed=0), ("skip", "draw4") if players > 2 else ("draw4",)
    assert_the_first_round_plays_every_rule(night)
    hits = sum(is_one_of(lost.card, kept) for _, lost in night.of_kind(e.TurnLost))
    assert calls(night, "turn_lost", kept) == hits > 0
    # Two players are called so seldom that one evening says little about the share of water.
    pace = pace_of([night, *(Night(players, seed) for seed in range(1, 6) if players == 2)])
    assert pace.water <= MOST_WATER[players]
    assert pace.sips_an_hour >= 20
    assert pace.big_and_whole >= 0.8


@pytest.mark.parametrize(("players", "preset"), [(2, "party"), (4, "party"), (8, "party"), (4, "family")])
def test_party_moments_hold_the_table_for_at_most_a_third_of_the_time(players, preset):
    assert 0.1 < share_held([Night(players, 0, preset)]) <= 1 / 3
