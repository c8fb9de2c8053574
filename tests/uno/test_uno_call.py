"""A call of UNO lasts for the turn in which it was made."""

from tests.support.table import deal, real, refusal


def test_a_call_lasts_through_a_challenge_that_is_won():
    table = deal(ann="wild-draw4 red-1 red-2", bob="blue-1 blue-2", cy="green-1")
    table.ann.play("wild-draw4", "blue")
    table.bob.uno()
    table.bob.challenge()
    table.bob.play("blue-1")
    table.wait(5)
    assert refusal(table.cy.catch, target="bob").reason == "nobody_to_catch"


def test_a_call_ends_with_a_challenge_that_is_lost():
    table = deal(ann="wild-draw4 green-1 green-2", bob="blue-1 blue-2", cy="green-1")
    table.ann.play("wild-draw4", "blue")
    table.bob.uno()
    table.bob.challenge()
    assert (table.round.called, table.round.announced) == (None, ())


def test_a_tracked_table_still_shows_the_call_after_a_challenge_that_is_won():
    table = real(preset="classic", ann=5, bob=2, cy=5)
    table.ann.play("wild-draw4", "blue")
    table.bob.uno()
    table.bob.challenge(bluffed=True)
    assert table.round.has_called_uno("bob")
