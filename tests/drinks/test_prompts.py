"""A prompt that asks everyone, to show that nothing outside its form knows what a pick is."""

from statistics import multimode

import pytest

from partyuno.drinks.prompts import FORMS, Form
from tests.support.table import real, refusal

VOTE = Form(
    15,
    lambda company, _: company.circle,
    lambda company, _: list(company.circle),
    lambda answers: multimode(answers.values()),
)


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setitem(FORMS, "chosen", VOTE)
    table = real("moments", drinking_rules=[{"when": "jumped_in", "who": "chosen", "sips": 2}])
    table.ann.report(moment="jumped_in")
    table.bob.give(target="cy")
    return table


def test_it_closes_once_everyone_has_answered_and_is_undone_with_its_report(table):
    assert refusal(table.bob.give, target="ann").reason == "nothing_to_give"
    table.cy.give(target="ann")
    assert table.sips == {}
    table.ann.give(target="cy")
    assert table.sips == {"cy": 2}
    table.ann.undo_last()
    assert table.sips == {}


def test_it_closes_on_time_with_the_answers_so_far_and_a_pause_stops_its_clock(table):
    table.wait(10)
    table.host.pause(on=True)
    table.wait(100)
    table.host.pause(on=False)
    table.wait(4)
    assert table.sips == {}
    table.wait(2)
    assert table.sips == {"cy": 2}


def test_it_stops_waiting_for_someone_who_has_left(table):
    table.ann.leave()
    table.cy.give(target="cy")
    assert table.sips == {"cy": 2}
