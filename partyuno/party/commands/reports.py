"""When two reports are one, and who may take a report back."""

from collections.abc import Iterable

from partyuno.party.commands.context import Context
from partyuno.party.state.events import Reported, ReportMerged
from partyuno.party.state.undo import Entry
from partyuno.uno import moves as m
from partyuno.uno.events import Event, Events
from partyuno.uno.moves import SeatId

MERGE_SECONDS = 15
DOUBLE_TAP_SECONDS = 2


def subject_of(move: m.Move, about: SeatId | None) -> str:
    """Equal for two reports of the same thing, and empty for what never merges."""
    match move:
        case m.Report(moment="identical_played"):
            return "identical_played"  # People rarely agree on who played it, and everyone drinks anyway.
        case m.Report(moment=moment):
            return f"{moment} {about}"
        case m.Catch():
            return f"uno_missed {about}"
        case m.CallUno():
            return f"uno_called {about}"
        case m.Draw():
            return f"no_match {about}"
        case m.Play(card=card):
            return f"play {about} {card}"
        case m.Flip(card=card):
            return f"flip {card}"
        case m.Challenge() | m.Pass():
            return f"{move.__struct_config__.tag} {about}"
    return ""


def as_report(context: Context, report: Reported, events: Iterable[Event], step: int | None) -> Events:
    if (first := _first_report(context, report, step)) and first.report:
        yield ReportMerged(first.revision, first.report.by)
    else:
        yield report
        yield from events


def _first_report(context: Context, report: Reported, step: int | None) -> Entry | None:
    party = context.party
    if context.envelope.again or not report.subject:
        return None
    for entry in reversed(party.history):
        age = context.now - entry.at
        if age > MERGE_SECONDS or entry.revision < party.first_step:
            return None
        if not entry.report or entry.report.subject != report.subject:
            continue
        if entry.report.by != report.by:
            return entry
        if step is not None:
            return entry if step < entry.revision else None
        return entry if age <= DOUBLE_TAP_SECONDS and not _moved_on(party.history, entry) else None
    return None


def _moved_on(history: tuple[Entry, ...], entry: Entry) -> bool:
    """Whether the same phone has reported something else since."""
    by = entry.report and entry.report.by
    return any(later.report and later.report.by == by for later in history if later.revision > entry.revision)
