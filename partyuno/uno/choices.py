"""The one open choice: the player on turn names the colour of a wild that nobody has named one for."""

from partyuno.uno import effects
from partyuno.uno import events as e
from partyuno.uno.cards import Color
from partyuno.uno.events import Events
from partyuno.uno.penalty import Penalty
from partyuno.uno.table import Table


def name_color(table: Table, color: Color) -> Events:
    """With all that follows from it."""
    round, then = table.round, table.round.after_color
    assert round.turn
    yield e.ColorChosen(color)
    if then == "pass":
        yield e.TurnStarted(round.seat_after(round.turn))
    elif then == "draw":
        yield from effects.take_penalty(table, round.turn, Penalty(for_color=True))


def name_color_for_the_absent(table: Table, color: Color) -> Events:
    """A Roulette's cards are left pending, for the time-out or the skip to deal with as with any penalty."""
    then = table.round.after_color
    yield e.ColorChosen(color)
    if then == "draw":
        yield Penalty(for_color=True).set()
