"""At a tracked table, a pair is tapped in one card at a time. The second joins the first one's report."""

from itertools import dropwhile

from msgspec.structs import replace

from partyuno.drinks.tab import LAPSE_SECONDS
from partyuno.party.commands.context import Context
from partyuno.party.commands.drinking import drinks_after
from partyuno.party.reports import corrections as rework
from partyuno.party.reports.duplicates import MERGE_SECONDS
from partyuno.party.reports.stored_move import with_used_fields
from partyuno.party.state import events as p
from partyuno.party.state.report_entries import Entry, open_for_a_pair, place_of
from partyuno.uno import moves as m
from partyuno.uno.cards import KIND, Card, is_pair
from partyuno.uno.events import CardPlayed, Events, IdenticalPlayed
from partyuno.uno.moves import SeatId


def begun_by(context: Context, report: p.Reported, move: m.Play) -> Entry | None:
    """The report of the first card, if this tap is of a pair's second."""
    first = open_for_a_pair(context.party.history)
    if not (first and first.report and report.basis and move.second is None):
        return None
    follows_at_once = first.report.player == report.player and context.now - first.at <= MERGE_SECONDS
    return first if follows_at_once and move.card in KIND and is_pair(first.said["card"], move.card) else None


def complete(context: Context, first: Entry, second: Card, target: SeatId | None) -> Events:
    assert first.report
    move = replace(rework.move_in(first.report), second=second, target=first.said.get("target", target))
    paired = rework.with_move(first.report, with_used_fields(move, first.round_before.circle))
    yield from rework.edited(context, first, paired, announced=False)
    history = context.party.history
    events = history[place_of(history, first.revision)].events
    yield p.ReportSettled(first.revision)
    if not first.report.doubtful:  # The first card's drinks, and its effect's, have been called.
        since = dropwhile(lambda event: not (isinstance(event, CardPlayed) and event.paired_with), events)
        events = tuple(event for event in since if isinstance(event, CardPlayed | IdenticalPlayed))
    if context.now - first.at < LAPSE_SECONDS:
        yield from drinks_after(context, events)
