"""One evening at each tracked table that slips. `benchmarks/sloppy.py` plays twenty."""

import pytest

from tests.support.sloppy import sloppy_evening, wrong_and_missed
from tests.support.thorough import cases


@pytest.mark.parametrize(("players", "tablet"), cases([(6, True)], [(4, False)]))
def test_few_drinks_are_wrong_and_few_are_missed(evening, players, tablet):
    wrong, missed = wrong_and_missed(sloppy_evening(evening, players, seed=0, tablet=tablet))
    assert wrong <= 0.02
    assert missed <= 0.10


def test_it_gets_only_a_little_worse_when_draws_slip_as_cards_do(evening):
    wrong, missed = wrong_and_missed(sloppy_evening(evening, 4, seed=0, draws_slip=True))
    assert wrong <= 0.03
    assert missed <= 0.13
