"""What people tell the camera. The first answer counts."""

from msgspec.structs import replace

from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.reports import corrections as rework
from partyuno.party.reports.camera.card_seen import log, report_of
from partyuno.party.reports.camera.questions import ask, changed, give_up
from partyuno.party.reports.edits import editable_report
from partyuno.party.state import events as p
from partyuno.party.state.camera import CameraQuestion
from partyuno.party.state.report_entries import Entry, editable, last_move
from partyuno.uno import moves as m
from partyuno.uno.cards import Card, check_card
from partyuno.uno.effects import needs_target
from partyuno.uno.events import Events
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal
from partyuno.uno.round import Round
from partyuno.uno.tracked import TrackedTable
from partyuno.words.text import Text

handlers = Handlers()


@handlers.on(c.AnswerCamera)
def _answer(context: Context, answer: c.AnswerCamera) -> Events:
    question = context.party.camera and context.party.camera.question
    if not question or question.number != answer.question:
        raise Refusal("already_answered", Text("That question is already settled."))
    if answer.seat:
        context.table().round.check_seat(answer.seat)
    match question.asks:
        case "card" | "twin" if answer.card:
            yield from _card_was(context, question, answer.card)
        case "player" if answer.seat:
            yield from _player_was(context, question, answer.seat)
        case "player":
            yield from changed(context, question=None)
            yield from rework.undone(context, _entry(context, question))
        case "target" if answer.seat:
            yield from _target_was(context, question, answer.seat)
        case "direction" if answer.seat:
            yield from _next_is(context, question, answer.seat)
        case _:
            yield from changed(context, question=None)


@handlers.on(c.NotMe)
def _not_me(context: Context, command: c.NotMe) -> Events:
    context.table()
    camera, last = context.party.camera, last_move(context.party.history)
    if camera and camera.question and camera.question.holds_drinks:
        return
    if not (camera and last and last.revision == command.report and last.said["type"] == "play"):
        raise Refusal("stale", Text("Too late: the game has moved on."))
    yield from ask(
        context, "player", cards=(last.said["card"],), report=last.revision, seat=context.sender.seat
    )


@handlers.on(c.DropQuestion)
def _drop_question(context: Context, _: c.DropQuestion) -> Events:
    return give_up(context)


def may_run_the_other_way(round: Round, expected: SeatId, found: SeatId) -> bool:
    """A card that went unseen puts the turn one seat on. Any more may have been a Reverse."""
    return found not in (expected, round.seat_after(expected))


def _card_was(context: Context, question: CameraQuestion, card: Card) -> Events:
    check_card(card)
    moves = editable(context.party.history)
    before = next((entry for entry in moves if entry.revision < question.number), None)
    if before is None or before is moves[0]:
        yield from log(context, card, settles=True)
        return
    round = moves[moves.index(before) - 1].round_before
    player = TrackedTable(round, context.chance).player_of(card) or round.dealer
    yield from changed(context, question=None)
    # Held like the cards after it, so that the drinks of all are called in order.
    yield from rework.put_in(context, before, replace(report_of(player, card), doubtful=True))


def _player_was(context: Context, question: CameraQuestion, player: SeatId) -> Events:
    entry = _entry(context, question)
    assert entry.report
    round, guessed, card = entry.round_before, entry.report.player, entry.said["card"]
    round.check_seat(player)
    round_now = context.table().round
    yield from changed(context, question=None, doubts_turn=False)
    yield from _restated(context, entry, rework.for_player(entry.report, player, "named"))
    # If the guess was right, whoever tapped "Not me" is wronged by the direction.
    was_not_me = question.seat == round_now.turn and player == guessed and len(round.seats) > 2
    is_explained = player in (round.last_drawer, round.last_player) or round.house_rules.jump_in
    if was_not_me or (may_run_the_other_way(round, guessed, player) and not is_explained):
        yield from ask(context, "direction", seat=player, report=entry.revision)
    elif needs_target(round, player, card) and not entry.said.get("target"):
        yield from ask(context, "target", cards=(card,), report=entry.revision)


def _target_was(context: Context, question: CameraQuestion, target: SeatId) -> Events:
    entry = _entry(context, question)
    assert entry.report
    yield from changed(context, question=None)
    move = replace(rework.move_in(entry.report), target=target)
    yield from _restated(context, entry, rework.with_move(entry.report, move))


def _next_is(context: Context, question: CameraQuestion, following: SeatId) -> Events:
    entry = _entry(context, question)
    moves, round = editable(context.party.history), entry.round_before
    yield from changed(context, question=None, doubts_turn=False)
    later = moves[: moves.index(entry)]
    after = later[-1].round_before if later else context.table().round
    if question.seat and following != after.seat_after(question.seat) and entry is not moves[-1]:
        turned = m.Correct(direction="counterclockwise" if round.clockwise else "clockwise")
        report = rework.with_move(context.report(), turned)
        yield from rework.put_in(context, moves[moves.index(entry) + 1], report)


def _restated(context: Context, entry: Entry, report: p.Reported) -> Events:
    yield from rework.edited(
        context, entry, report, announced=bool(entry.report and entry.report.player != report.player)
    )
    if not report.doubtful:
        yield from rework.settle(context, entry)


def _entry(context: Context, question: CameraQuestion) -> Entry:
    return editable_report(context, question.report or 0)
