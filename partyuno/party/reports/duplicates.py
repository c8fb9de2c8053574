"""The one answer to "is this news?", for a tap, a program's report and the camera's card alike."""

from collections.abc import Iterator
from itertools import islice, takewhile

from partyuno.party.commands.context import Context
from partyuno.party.reports.attribution import SECOND_TAP_SECONDS, is_in_turn, same_reporter
from partyuno.party.reports.history import LATEST_TAP_SECONDS, editable, recent_reports
from partyuno.party.state.events import Reported, ReportMerged
from partyuno.party.state.report_entries import Entry
from partyuno.party.state.seats import CAMERA
from partyuno.uno import events as e
from partyuno.uno import moves as m
from partyuno.uno.cards import Card

DOUBLE_TAP_SECONDS = 2


def already_reported(context: Context, report: Reported, step: int | None = None) -> ReportMerged | None:
    """None if the report is news. `step` is the revision that its sender had seen."""
    match report.move:
        case m.Play(card=card) | m.FirstCard(card=card) if report.basis:
            return _same_card(context, report, card, step)
        case m.Play(card=card) | m.FirstCard(card=card):
            first = _seen_by_the_camera(context, card) or _same_subject(context, report, step)
        case m.Draw() as draw:
            first = _same_players_draw(context, report, draw, step) or _guessed_draw(context, report, draw)
        case _:
            first = _same_subject(context, report, step)
    return merged_into(first) if first else None


def already_put_in(context: Context, card: Card, step: int | None) -> ReportMerged | None:
    """Several people may miss one card. `step` is the revision at which this one saw it to be missing."""
    if step is None:
        return None
    changed = {edit.made.revision for edit in context.party.edits if edit.number > step}
    since = (
        each for each in editable(context.party.history) if each.revision > step or each.revision in changed
    )
    return next((merged_into(entry) for entry in since if card in entry.cards), None)


def just_put_in_beside(context: Context, entry: Entry, report: Reported) -> Entry | None:
    """One person may change a wrong card while another puts the right one in next to it."""
    moves = editable(context.party.history)
    place = moves.index(entry)
    for other in (*moves[place + 1 : place + 2], *moves[:place][-1:]):
        is_new = other.placed_by == "person" and context.now - other.at <= LATEST_TAP_SECONDS
        is_same_card = isinstance(report.move, m.Play) and report.move.card in other.cards
        is_anothers = other.report and other.report.by != context.sender.id
        if is_new and is_same_card and is_anothers and other.player == report.player:
            return other
    return None


def was_just_tapped(context: Context, card: Card) -> bool:
    """Whether a thumb was quicker than the camera with this card."""
    return bool(_recent_with(context, card, since_the_cameras_last=True))


def merged_into(first: Entry) -> ReportMerged:
    return ReportMerged(first.revision, first.report.by if first.report else "")


def _same_subject(context: Context, report: Reported, step: int | None) -> Entry | None:
    """From another device it is the same report. From the same one, only if it is a double tap."""
    if context.envelope.again or not report.subject:
        return None
    reported_since = False
    for entry, earlier in recent_reports(context.party, context.now):
        if earlier.subject != report.subject:
            reported_since = reported_since or (
                same_reporter(earlier, report) and context.now - entry.at <= DOUBLE_TAP_SECONDS
            )
        elif not same_reporter(earlier, report):
            return entry
        elif step is not None:
            return entry if step < entry.revision else None
        else:
            return entry if context.now - entry.at <= DOUBLE_TAP_SECONDS and not reported_since else None
    return None


def _same_card(context: Context, report: Reported, card: Card, step: int | None) -> ReportMerged | None:
    """A pad or a camera says only that a card was laid, whoever it is said to be for."""
    party, alike = context.party, _recent_with(context, card, since_the_cameras_last=report.by == CAMERA)
    if context.envelope.again:  # It says that this is a twin, and `step` is the card that it is a twin of.
        return next(
            (merged_into(entry) for entry in alike if step is not None and entry.revision > step), None
        )
    if alike:
        return merged_into(next((entry for entry in alike if entry.player == report.player), alike[0]))
    if card != context.table().round.top or _is_uncovered(context):
        return None
    older = (merged_into(entry) for entry in reversed(party.history) if card in entry.cards)
    return next(older, ReportMerged(party.revision, ""))


def _is_uncovered(context: Context) -> bool:
    """Nobody laid the top card, so a tap of it is of its twin."""
    moves = (entry for entry in editable(context.party.history) if entry.cards or entry.has(e.TopUncovered))
    return any(entry.has(e.TopUncovered) for entry in islice(moves, 1))


def _recent_with(context: Context, card: Card, since_the_cameras_last: bool = False) -> list[Entry]:
    recent = (entry for entry, _ in recent_reports(context.party, context.now))
    in_question = takewhile(lambda entry: not (since_the_cameras_last and entry.by_camera), recent)
    return [entry for entry in in_question if card in entry.cards]


def _seen_by_the_camera(context: Context, card: Card) -> Entry | None:
    seen = (entry for entry in _recent_with(context, card) if entry.by_camera)
    return None if context.envelope.again else next(seen, None)


def _same_players_draw(context: Context, report: Reported, draw: m.Draw, step: int | None) -> Entry | None:
    """A player's own draw and a penalty can follow each other closely, and are two things."""
    table, seat, first = context.tracked_table(), report.player, _same_subject(context, report, step)
    first = first or _draw_tapped_again(context, report)
    if first is None or table.is_the_penalty(seat, draw.count):
        return None
    if (
        report.basis
        and seat == table.round.turn != table.round.last_drawer
        and _has_played_since(context, first)
    ):
        return None
    was_penalty = first.game_before is not None and _own_draw_in(first) is None
    is_own = not (table.owes(seat) or table.is_counted(seat, draw.count))
    said = first.move.count if isinstance(first.move, m.Draw) else None
    sizes = {None, said, *(drawn.count for drawn in first.each(e.CardsDrawn))}
    return None if was_penalty and is_own and draw.count not in sizes else first


def _draw_tapped_again(context: Context, report: Reported) -> Entry | None:
    """Someone who isn't sure that their tap went in taps again, when it is no longer their turn."""
    if not report.basis or context.envelope.again or is_in_turn(context.table().round, report):
        return None
    recent = recent_reports(context.party, context.now)
    return next((entry for entry, earlier in recent if earlier.subject == report.subject), None)


def _guessed_draw(context: Context, report: Reported, draw: m.Draw) -> Entry | None:
    """A pad's draw may really be about a penalty that is already counted, or about someone else's draw."""
    table = context.tracked_table()
    if not report.basis or context.envelope.again or table.owes(report.player):
        return None
    if report.drinks_wait or report.basis == "turn":
        for entry in _since_the_last_move(context):
            if any(drawn.count == draw.count for drawn in _penalties_in(entry)):
                return entry
    is_late = not table.is_counted(report.player, draw.count)
    for entry, earlier in recent_reports(context.party, context.now):
        theirs = (drawn.count for drawn in _penalties_in(entry) if drawn.seat == report.player)
        if is_late and draw.count in theirs:
            return entry
        drawn = _own_draw_in(entry)
        if drawn is None or drawn.guessed or drawn.count != draw.count or same_reporter(earlier, report):
            continue
        # Whoever draws until they can play has a card to find and lay before anyone else can draw.
        too_soon = table.round.house_rules.draw == "until_playable" and table.round.last_drawer == drawn.seat
        was_theirs = earlier.drinks_wait and entry.round_before.turn == report.player
        is_unsure = report.drinks_wait or earlier.drinks_wait or too_soon
        if was_theirs or (is_unsure and context.now - entry.at <= SECOND_TAP_SECONDS):
            return entry
    return None


def _has_played_since(context: Context, first: Entry) -> bool:
    later = takewhile(lambda entry: entry is not first, reversed(context.party.history))
    return any(entry.cards and entry.player == first.player for entry in later)


def _since_the_last_move(context: Context) -> Iterator[Entry]:
    for entry in reversed(context.party.history):
        if entry.has(e.RoundStarted) or _own_draw_in(entry):
            return
        yield entry
        if entry.has(e.CardPlayed):
            return


def _own_draw_in(entry: Entry) -> e.CardsDrawn | None:
    return next((drawn for drawn in entry.each(e.CardsDrawn) if drawn.cause == "no_match"), None)


def _penalties_in(entry: Entry) -> list[e.CardsDrawn]:
    return [drawn for drawn in entry.each(e.CardsDrawn) if drawn.cause != "no_match" and not drawn.guessed]
