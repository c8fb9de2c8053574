"""When two reports are one."""

from collections.abc import Iterator

from partyuno.party.commands.context import Context
from partyuno.party.state.events import Reported, ReportMerged
from partyuno.party.state.report_entries import Entry
from partyuno.uno import moves as m
from partyuno.uno.events import CardsDrawn
from partyuno.uno.moves import SeatId
from partyuno.uno.tracked import TrackedTable

MERGE_SECONDS = 15
DOUBLE_TAP_SECONDS = 2


def subject_of(move: m.Move, about: SeatId | None) -> str:
    """Equal for two reports of the same thing, and empty for what never merges."""
    match move:
        case m.Report(moment="identical_played"):
            return "identical_played"  # People rarely agree on who played it, and everyone drinks anyway.
        case m.Report(moment=moment):
            return f"{moment} {about}"
        case m.Spot(card=card, hit=True):
            return f"hit {card} {about}"
        case m.Spot(card=card):
            return f"spot {card}"  # Whoever it is said to be about: one card is likelier than two.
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


def recent_reports(context: Context) -> Iterator[tuple[Entry, Reported]]:
    """Those that a new one may merge with, newest first."""
    party = context.party
    for entry in reversed(party.history):
        if entry.report and context.now - entry.at <= MERGE_SECONDS and entry.revision >= party.first_step:
            yield entry, entry.report


def same_reporter(one: Reported, other: Reported) -> bool:
    return (one.by, one.device) == (other.by, other.device)


def first_report(context: Context, report: Reported, step: int | None) -> Entry | None:
    """The one that this repeats, if there is one."""
    if context.envelope.again or not report.subject:
        return None
    reported_since = False
    for entry, earlier in recent_reports(context):
        if earlier.subject != report.subject:
            reported_since = reported_since or same_reporter(earlier, report)
        elif not same_reporter(earlier, report):
            return entry
        elif step is not None:
            return entry if step < entry.revision else None
        else:
            return entry if context.now - entry.at <= DOUBLE_TAP_SECONDS and not reported_since else None
    return None


def first_draw(context: Context, table: TrackedTable, report: Reported, draw: m.Draw) -> Entry | None:
    """A player's own draw and a penalty can follow each other closely, and are two things."""
    seat, first = report.player, first_report(context, report, draw.step)
    if first is None or (table.owes(seat) and draw.count in (None, table.round.pending)):
        return None
    was_penalty = first.game_before is not None and own_draw_in(first) is None
    is_own = not (table.owes(seat) or table.is_counted(seat, draw.count))
    sizes = {None, first.said.get("count"), *(drawn.count for drawn in first.each(CardsDrawn))}
    return None if was_penalty and is_own and draw.count not in sizes else first


def own_draw_in(entry: Entry) -> CardsDrawn | None:
    return next((drawn for drawn in entry.each(CardsDrawn) if drawn.cause == "no_match"), None)


def merged_into(first: Entry) -> ReportMerged:
    return ReportMerged(first.revision, first.report.by if first.report else "")
