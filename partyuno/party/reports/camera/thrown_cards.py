"""Removing cards that the camera logged, once it is plain that they were thrown down and not played."""

from collections.abc import Iterable
from itertools import takewhile

from partyuno.party.commands.context import Context
from partyuno.party.reports import corrections
from partyuno.party.reports.camera.questions import camera_of, set_camera
from partyuno.party.reports.drinks_due import OLDEST_CALL_SECONDS
from partyuno.party.reports.history import editable, this_round
from partyuno.party.reports.placing import oddness
from partyuno.party.state.camera import SeenCard
from partyuno.party.state.report_entries import Entry
from partyuno.party.state.seats import CAMERA
from partyuno.uno import moves as m
from partyuno.uno.events import Events
from partyuno.uno.moves import SeatId


def remove_after_going_out(context: Context) -> Events:
    """An answer or a late tap can show that a hand was already empty. The cards since then are only noted."""
    thrown = [
        entry
        for entry in takewhile(lambda entry: entry.round_before.went_out, editable(context.party.history))
        if entry.by_camera and context.now - entry.at < OLDEST_CALL_SECONDS
    ]
    if thrown:
        yield from _remove(context, thrown)
        noted = (SeenCard(entry.cards, True, entry.at) for entry in reversed(thrown))
        yield from set_camera(context, unlogged=(*noted, *camera_of(context).unlogged))


def remove_after_the_winners(context: Context, winner: SeatId) -> Events:
    """With no tap on UNO, the camera can't tell a last card from any other until the round is ended."""
    moves, round = editable(context.party.history), context.table().round
    thrown = list(takewhile(lambda entry: entry.by_camera and entry.player not in (winner, ""), moves))
    is_after_the_winner = len(thrown) < len(moves) and moves[len(thrown)].player == winner
    if not is_after_the_winner or len(thrown) >= len(round.seats) or round.bell_rang:
        return
    # Several cards that all fit are likelier to be play whose turn the camera had wrong.
    if len(thrown) == 1 or any(each.report and oddness(each.round_before, each.report) for each in thrown):
        yield from _remove(context, thrown)


def remove_false_start(context: Context) -> Events:
    """The pile is taken away only late in a round, so one that had hardly begun had not begun at all."""
    history = context.party.history
    moves = [entry for entry in editable(history) if not isinstance(entry.move, m.Correct)]
    has_its_start = (
        len(this_round(history)) < len(history) and moves and isinstance(moves[-1].move, m.FirstCard)
    )
    if (
        has_its_start
        and len(moves) <= len(context.table().round.seats)
        and all(entry.by_camera for entry in moves)
    ):
        yield from _remove(context, moves)
        yield from set_camera(context, question=None, doubts_turn=False)


def _remove(context: Context, newest_first: Iterable[Entry]) -> Events:
    for entry in newest_first:
        yield from corrections.remove(context, entry.revision, by=CAMERA)
