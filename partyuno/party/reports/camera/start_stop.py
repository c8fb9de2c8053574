"""Starting and stopping a camera, and keeping it in step with what people do."""

from collections.abc import Sequence

from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.reports.camera.answers import may_run_the_other_way
from partyuno.party.reports.camera.questions import ask, camera_of, changed, give_up
from partyuno.party.state import events as p
from partyuno.party.state.camera import Camera, CameraQuestion
from partyuno.party.state.party import Party
from partyuno.party.state.report_entries import editable, last_move
from partyuno.party.state.seats import CAMERA
from partyuno.uno import events as e
from partyuno.uno.events import Event, Events
from partyuno.uno.refusal import Refusal
from partyuno.uno.round import Round
from partyuno.words.text import Text

handlers = Handlers()


@handlers.on(c.StartCamera)
def _start(context: Context, command: c.StartCamera) -> Events:
    context.require_host()
    if context.party.table != "tracked":
        raise Refusal("wrong_table", Text("A camera is for real cards, at a table that tracks every card."))
    yield from _stop(context, c.StopCamera())
    yield p.CameraSet(Camera(command.key_hash))


@handlers.on(c.StopCamera)
def _stop(context: Context, _: c.StopCamera) -> Events:
    if context.party.camera:
        yield from give_up(context)
        yield p.CameraSet(None)


@handlers.on(c.SetSight)
def _set_sight(context: Context, command: c.SetSight) -> Events:
    question = camera_of(context).question
    if command.sight != "seeing" and question and question.report is None:
        yield from give_up(context)  # The card that it is about may be gone, and the warning needs its place.
    yield from changed(context, sight=command.sight)


def follow_table(context: Context, before: Party, events: Sequence[Event]) -> Events:
    """After any command: a tap from a seat says whose turn it is, and may settle the question."""
    party, round = context.party, context.party.playing
    # Neither can be reworked across: a round's start, or a player's leaving.
    is_cut_off = any(isinstance(event, e.RoundStarted | e.DealtOut) for event in events)
    if round is None or round.table != "tracked" or is_cut_off:
        yield from give_up(context)
        yield from changed(context, doubts_turn=False)
    if round is None or round.table != "tracked":
        return
    is_seeing, tap = camera_of(context).sight == "seeing", _tap_in(events)
    if is_seeing and not round.estimated:
        yield e.CountsEstimated()
    if (question := camera_of(context).question) and _is_moot(party, question, tap):
        yield from changed(context, question=None)
    if any(isinstance(event, e.TurnCorrected) for event in events) or (tap and tap.basis in ("own", "named")):
        yield from changed(context, doubts_turn=False)
    question = camera_of(context).question
    if tap and is_seeing and before.playing and not (question and question.holds_drinks):
        yield from _check_turn(context, before.playing, tap)


def _check_turn(context: Context, expected: Round, tap: p.Reported) -> Events:
    last, seat = last_move(context.party.history), tap.player
    if not (last and last.by_camera and expected.turn) or seat in (*expected.penalised, expected.last_player):
        return
    if tap.move and tap.move["type"] != "uno":
        if may_run_the_other_way(expected, expected.turn, seat):
            yield from ask(context, "direction", seat=seat, report=context.party.revision + 1)
    elif seat == expected.turn:  # They call before their card, or the last card was theirs.
        yield from changed(context, doubts_turn=True)
    elif last.said["type"] == "play":
        yield from ask(context, "player", cards=(last.said["card"],), report=last.revision)


def _tap_in(events: Sequence[Event]) -> p.Reported | None:
    """A person's report of a card, a draw or an UNO call."""
    report = events[0] if events and isinstance(events[0], p.Reported) else None
    is_a_move = report and report.move and report.move["type"] in ("flip", "play", "draw", "uno")
    return report if report and is_a_move and report.by != CAMERA else None


def _is_moot(party: Party, question: CameraQuestion, tap: p.Reported | None) -> bool:
    if question.report is None:
        return bool(tap and tap.move and "card" in tap.move)
    if question.number > party.revision:  # Asked just now, so its report isn't listed yet.
        return False
    entry = next((entry for entry in editable(party.history) if entry.revision == question.report), None)
    if entry is None or entry.report is None:
        return True
    was_named = question.number == entry.revision and (
        entry.report.basis == "named" or not entry.report.doubtful
    )
    return question.asks == "player" and was_named
