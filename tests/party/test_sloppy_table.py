"""One evening at each tracked table that slips and is late. `benchmarks/sloppy.py` plays twenty."""

import pytest

from tests.support.sloppy import TABLES, sloppy_evening, wrong_and_missed
from tests.support.thorough import cases

STACKING, *OTHERS, DRAWS_SLIP = TABLES


@pytest.mark.parametrize("table", cases([STACKING], OTHERS))
def test_few_drinks_are_wrong_and_few_are_missed(evening, table):
    wrong, missed = wrong_and_missed(sloppy_evening(evening, seed=0, **TABLES[table]))
    assert wrong <= 0.02
    assert missed <= 0.10


def test_it_gets_only_a_little_worse_when_draws_slip_as_cards_do(evening):
    wrong, missed = wrong_and_missed(sloppy_evening(evening, seed=0, seconds=3600, **TABLES[DRAWS_SLIP]))
    assert wrong <= 0.04
    assert missed <= 0.13
