"""One evening at each table under a camera. `benchmarks/watched.py` plays twelve, and draws them all."""

import pytest

from tests.support.sloppy import wrong_and_missed
from tests.support.watched import watched_evening


def test_a_drawn_round_takes_a_quarter_of_the_taps_and_few_cards_are_taken_wrongly(evening):
    totals = watched_evening(evening, 4, seed=1, rounds=1, drawn=True)
    assert totals["camera"] <= totals["keypad"] / 4
    assert totals["taken_wrongly"] <= totals["cards"] / 200
    assert max(wrong_and_missed(totals)) <= 0.05


@pytest.mark.parametrize("players", [4, 6])
def test_few_drinks_are_wrong_when_cards_go_unseen_and_draws_untapped(evening, players):
    totals = watched_evening(evening, players, seed=0, rounds=4, unseen=0.03, untapped=0.2)
    wrong, missed = wrong_and_missed(totals)
    assert wrong <= 0.05
    assert missed <= 0.2
