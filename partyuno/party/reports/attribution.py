"""A tap on a tracked table's pad is news about the pile. Whom it is for is a guess, until others agree."""

from collections.abc import Iterator

from partyuno.party.commands.context import Context
from partyuno.party.reports.corrections import edited, for_player, settle
from partyuno.party.reports.duplicates import (
    merged_into,
    own_draw_in,
    recent_reports,
    same_reporter,
)
from partyuno.party.state import events as p
from partyuno.party.state.report_entries import Entry
from partyuno.party.state.seats import CAMERA
from partyuno.uno import events as e
from partyuno.uno import moves as m
from partyuno.uno.cards import is_wild
from partyuno.uno.chance import NO_LUCK
from partyuno.uno.events import Events
from partyuno.uno.matching import matches
from partyuno.uno.moves import SeatId
from partyuno.uno.round import Round
from partyuno.uno.tracked import TrackedTable

DOUBT_SECONDS = 6  # A second tap of the same move comes within this.


def is_doubtful(context: Context, table: TrackedTable, move: m.Move, player: SeatId) -> bool:
    """Out of turn, with no name tapped, a move is as often someone else's as the phone's owner's."""
    envelope = context.envelope
    if envelope.basis != "own" or envelope.again or not isinstance(move, m.Play | m.Draw):
        return False
    is_penalty = isinstance(move, m.Draw) and table.is_counted(player, move.count)
    return table.round.turn is not None and not (table.may_be_on_turn(player) or is_penalty)


def same_card(context: Context, table: TrackedTable, move: m.Play | m.Flip) -> p.ReportMerged | None:
    """A twin takes a second tap, which carries `again` and the first one's answer as its `step`."""
    alike = (entry for entry, _ in recent_reports(context) if move.card in entry.cards)
    if context.envelope.again:
        first = next((entry for entry in alike if entry.revision > (move.step or 0)), None)
        return merged_into(first) if first and move.step is not None else None
    if first := next(alike, None):
        return merged_into(first)
    if move.card != table.round.top:
        return None
    older = (entry for entry in reversed(context.party.history) if move.card in entry.cards)
    return next(map(merged_into, older), p.ReportMerged(context.party.revision, ""))


def same_draw(context: Context, table: TrackedTable, report: p.Reported, draw: m.Draw) -> Entry | None:
    """The report of someone else's draw, or penalty, that a guessed one may really be about."""
    if context.envelope.again or table.owes(report.player):
        return None
    if report.doubtful or report.basis == "turn":
        for entry in _since_the_last_move(context):
            penalties = (drawn for drawn in entry.each(e.CardsDrawn) if drawn.cause != "no_match")
            if any(drawn.count == draw.count for drawn in penalties):
                return entry
    for entry, earlier in recent_reports(context):
        drawn = own_draw_in(entry)
        if drawn is None or drawn.count != draw.count or same_reporter(earlier, report):
            continue
        # Whoever draws until they can play has a card to find and lay before anyone else can draw.
        too_soon = (
            table.round.house_rules.draw == "until_playable" and context.now - entry.at <= DOUBT_SECONDS
        )
        was_theirs = earlier.doubtful and entry.round_before.turn == report.player
        if report.doubtful or too_soon or was_theirs:
            return entry
    return None


def reconcile(context: Context, number: int, second: p.Reported) -> Events:
    """What a second tap adds to the first: whose move it was."""
    for entry, first in recent_reports(context):
        same_kind = second.move and second.move["type"] == entry.said.get("type")
        if entry.revision == number and first.basis and first.about and same_kind and entry.game_before:
            if context.now - entry.at > DOUBT_SECONDS and not same_reporter(first, second):
                return  # So late a tap is as likely to be of its twin.
            player = _whose(entry, first, second)
            if player != first.player:
                yield from edited(context, entry, for_player(first, player, "named"), announced=False)
            if player != first.player or (first.doubtful and not same_reporter(first, second)):
                yield from settle(context, entry)
            return


def _whose(entry: Entry, first: p.Reported, second: p.Reported) -> SeatId:
    table, claims = _table_before(entry), (first, second)
    round = table.round
    if second.player not in round.others(first.player) or entry.has(e.JumpedIn):
        return first.player
    if first.by == CAMERA and (second.basis == "named" or (first.doubtful and second.basis == "own")):
        return second.player
    if same_reporter(first, second):  # A bounce of the thumb, unless they went back and tapped a name.
        return second.player if second.basis == "named" else first.player
    likeliest_first = (
        *(claim.player for claim in claims if claim.player == round.turn),
        *(claim.player for claim in claims if table.may_be_on_turn(claim.player)),
        *(claim.player for claim in claims if claim.basis == "named"),
        *([round.turn] if round.turn and _follows_on(entry, round) else []),
    )
    return next(iter(likeliest_first), None) or _first_to_come(round, first.player, second.player)


def _follows_on(entry: Entry, round: Round) -> bool:
    """A card that doesn't fit the one under it shows that one was missed, and the turn with it."""
    return all(is_wild(played.card) or matches(round, played.card) for played in entry.each(e.CardPlayed))


def _first_to_come(round: Round, *seats: SeatId) -> SeatId:
    seat = round.turn or seats[0]
    while seat not in seats:
        seat = round.seat_after(seat)
    return seat


def _table_before(entry: Entry) -> TrackedTable:
    return TrackedTable(entry.round_before, NO_LUCK)


def _since_the_last_move(context: Context) -> Iterator[Entry]:
    for entry in reversed(context.party.history):
        if entry.has(e.RoundStarted) or own_draw_in(entry):
            return
        yield entry
        if entry.has(e.CardPlayed):
            return
