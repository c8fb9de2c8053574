"""What happens next if nobody taps: a bot's move, or a clock running out."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from partyuno.drinks.prompts import NETWORK_SECONDS
from partyuno.drinks.stage import RESULT_SECONDS
from partyuno.drinks.state import Drinks
from partyuno.party import bots
from partyuno.party.commands.types import (
    ClosePrompt,
    Command,
    DropQuestion,
    Elapse,
    EndDoubt,
    Give,
    MoveStageOn,
)
from partyuno.party.reports.attribution import DOUBT_SECONDS
from partyuno.party.state.party import Party
from partyuno.party.state.report_entries import held_for_the_camera
from partyuno.party.state.seats import NOBODY, Sender
from partyuno.party.state.who_is_asked import targets
from partyuno.party.views.own import OwnViews
from partyuno.party.views.public import public_view
from partyuno.uno.chance import Chance
from partyuno.uno.moves import Move, SeatId

BOT_PICK_SECONDS = 1.5


class Due(Struct, frozen=True):
    at: float
    sender: Sender
    command: Move | Command


def next_due(party: Party, awake_since: float) -> Due | None:
    """`awake_since` is when a screen last came to an empty room: nobody is timed out for a restart."""
    if party.paused_at is not None:
        return None
    if on_stage := _stage(party.drinks):
        return on_stage  # Bots and every other clock wait for it.
    return min(
        (*_clocks(party, awake_since), *_bots(party, awake_since)), key=lambda due: due.at, default=None
    )


def _stage(drinks: Drinks) -> Due | None:
    if (stage := drinks.stage) is None:
        # A party that an older release stored may have prompts that never took the stage.
        return (
            Due(drinks.prompts[0].at, NOBODY, MoveStageOn()) if drinks.prompts and drinks.in_line() else None
        )
    if drinks.result(stage.number):
        return Due(stage.shown_at + RESULT_SECONDS, NOBODY, MoveStageOn())
    prompt = drinks.prompt(stage.number)
    seconds = prompt.form.seconds + NETWORK_SECONDS if prompt.waiting_for else 0
    return Due(stage.shown_at + seconds, NOBODY, ClosePrompt(prompt.number))


def _clocks(party: Party, awake_since: float) -> Iterator[Due]:
    if prompt := party.drinks.next_due():
        yield Due(prompt.deadline, NOBODY, ClosePrompt(prompt.number))
    yield from _doubts(party)
    if (round := party.playing) is None:
        return
    if round.exposed and (deadline := party.clocks.grace_ends):
        yield Due(deadline, NOBODY, Elapse("grace"))
    if deadline := party.turn_deadline(awake_since):
        yield Due(deadline, NOBODY, Elapse("turn"))
    if not round.bell_rang and (deadline := party.round_deadline(awake_since)):
        yield Due(deadline, NOBODY, Elapse("round"))


def _doubts(party: Party) -> Iterator[Due]:
    if question := party.camera and party.camera.question:
        # Which card it was stays open for as long as that card is on top.
        held = held_for_the_camera(party.history)
        if question.asks != "card" or held:
            since = max(party.clocks.camera_asked, held[0].at if held else 0)
            yield Due(since + question.seconds, NOBODY, DropQuestion())
    for entry in party.history:
        if entry.report and entry.report.doubtful:
            if not entry.by_camera:
                yield Due(entry.at + DOUBT_SECONDS, NOBODY, EndDoubt(entry.revision))
            elif not (question and question.holds_drinks):
                yield Due(entry.at, NOBODY, EndDoubt(entry.revision))


def _bots(party: Party, awake_since: float) -> Iterator[Due]:
    automatic = [seat.id for seat in party.seats.values() if seat.is_automatic]
    if not automatic or not party.traits.holds_cards:
        return
    for prompt in party.drinks.prompts:
        for seat in prompt.waiting_for:
            if seat in automatic and prompt.kind == "chosen" and (choices := targets(party, prompt, seat)):
                give = Give(Chance.seeded(prompt.at).one_of(choices), prompt.number)
                yield Due(prompt.at + BOT_PICK_SECONDS, Sender(seat), give)
    moved_at = party.clocks.moved_at
    able = [you for you in map(OwnViews(party, moved_at).you, automatic) if you.moves]
    if not able:
        return
    view = public_view(party, moved_at)
    for you in able:
        if plan := bots.plan(view, you, partial(_dice, party, you.seat)):
            yield Due(max(moved_at, awake_since) + plan.delay, Sender(you.seat), plan.move)


def _dice(party: Party, seat: SeatId, question: str) -> Chance:
    return Chance.seeded(f"{party.clocks.round_began} {party.step} {seat} {question}")
