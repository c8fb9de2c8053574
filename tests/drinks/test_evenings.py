"""Two-hour evenings at `steady`. `benchmarks/pace.py` plays more."""

from collections import Counter

import pytest

from partyuno.drinks.events import DrinkCalled
from partyuno.uno import events as e
from tests.support.night import Night, pace_of, share_held


@pytest.mark.parametrize("players", [2, 6])
def test_every_rule_fires_every_time_all_evening(players):
    night = Night(players, seed=0)
    happened = {
        "turn_lost": len(night.of_kind(e.TurnLost)),
        "no_match": sum(drawn.cause == "no_match" for _, drawn in night.of_kind(e.CardsDrawn)),
        "identical_played": len(night.of_kind(e.IdenticalPlayed)),
        "uno_missed": len(night.of_kind(e.UnoMissed)),
        "most_cards": sum(len(ended.most_cards) for _, ended in night.of_kind(e.RoundEnded)),
    }
    assert Counter(called.drink.when for _, called in night.of_kind(DrinkCalled)) == happened


def test_tipsy_fits_the_pace_where_drunk_does_not():
    tipsy, drunk = (pace_of([Night(4, 0, preset)]) for preset in ("tipsy", "drunk"))
    assert (tipsy.water < 0.1, tipsy.sips_an_hour > 10, drunk.water > 0.25) == (True, True, True)


@pytest.mark.parametrize(("players", "preset"), [(2, "party"), (4, "party"), (8, "party"), (4, "family")])
def test_party_moments_hold_the_table_for_at_most_a_third_of_the_time(players, preset):
    assert 0.1 < share_held([Night(players, 0, preset)]) <= 1 / 3
