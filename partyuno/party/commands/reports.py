"""When two reports are one, and who may take a report back."""

from collections.abc import Iterable

from partyuno.party.commands.context import Request
from partyuno.party.state.events import Reported, ReportMerged
from partyuno.party.state.seats import Sender
from partyuno.party.state.undo import Entry
from partyuno.uno import moves as m
from partyuno.uno.events import Event, Events, RoundEnded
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


def as_report(request: Request, report: Reported, events: Iterable[Event], step: int | None) -> Events:
    if (first := _first_report(request, report, step)) and first.report:
        yield ReportMerged(first.revision, first.report.by)
    else:
        yield report
        yield from events


def may_undo(sender: Sender, entry: Entry) -> bool:
    if entry.report is None:
        return False
    held_most = (seat for event in entry.events if isinstance(event, RoundEnded) for seat in event.most_cards)
    return sender.host or sender.id in (entry.report.by, entry.report.about, *held_most)


def _first_report(request: Request, report: Reported, step: int | None) -> Entry | None:
    party = request.party
    if request.envelope.again or not report.subject:
        return None
    for entry in reversed(party.history):
        age = request.now - entry.at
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
