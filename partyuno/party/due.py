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
    Give,
    MoveStageOn,
    ReleaseDrinks,
    SettleStakes,
    TakeUnloggedCard,
)
from partyuno.party.reports.camera.between_rounds import is_catching_up
from partyuno.party.reports.camera.questions import lapse_time
from partyuno.party.reports.drinks_due import release_times
from partyuno.party.state.party import Party
from partyuno.party.state.seats import NOBODY, THE_CAMERA, Sender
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
    # A report made now would call its drinks at once, so those that waited don't wait for the stage either.
    dues = [Due(at, NOBODY, ReleaseDrinks(entry.revision)) for at, entry in release_times(party)]
    if party.drinks.cards_owed:
        dues.append(Due(party.revised_at, NOBODY, SettleStakes()))
    if party.paused_at is None:
        on_stage = _stage(party.drinks)  # Bots and every other clock wait for it.
        dues += [on_stage] if on_stage else [*_clocks(party, awake_since), *_bots(party, awake_since)]
    if is_catching_up(party):
        dues.append(Due(party.revised_at, THE_CAMERA, TakeUnloggedCard()))
    return min(dues, key=lambda due: due.at, default=None)


def due_at_once(party: Party) -> Due | None:
    """The rest of a report's or a correction's work, which takes a commit for each report, and no time."""
    if party.drinks.cards_owed:
        return Due(party.revised_at, NOBODY, SettleStakes())
    for at, entry in release_times(party):
        if at <= party.revised_at:
            return Due(at, NOBODY, ReleaseDrinks(entry.revision))
    if is_catching_up(party):
        return Due(party.revised_at, THE_CAMERA, TakeUnloggedCard())
    return None


def _stage(drinks: Drinks) -> Due | None:
    if (stage := drinks.stage) is None:
        # A party that an older release stored may have prompts that never took the stage.
        return (
            Due(drinks.prompts[0].at, NOBODY, MoveStageOn()) if drinks.prompts and drinks.in_line() else None
        )
    if drinks.result(stage.number):
        return Due(stage.shown_at + RESULT_SECONDS, NOBODY, MoveStageOn())
    prompt = drinks.prompt(stage.number)
    seconds = prompt.seconds + NETWORK_SECONDS if prompt.waiting_for else 0
    return Due(stage.shown_at + seconds, NOBODY, ClosePrompt(prompt.number))


def _clocks(party: Party, awake_since: float) -> Iterator[Due]:
    if prompt := party.drinks.next_due():
        yield Due(prompt.deadline, NOBODY, ClosePrompt(prompt.number))
    if party.camera and (at := lapse_time(party)) is not None:
        yield Due(at, NOBODY, DropQuestion())
    if (round := party.playing) is None:
        return
    if round.exposed and (deadline := party.clocks.grace_ends):
        yield Due(deadline, NOBODY, Elapse("grace"))
    if deadline := party.turn_deadline(awake_since):
        yield Due(deadline, NOBODY, Elapse("turn"))
    if not round.bell_rang and (deadline := party.round_deadline(awake_since)):
        yield Due(deadline, NOBODY, Elapse("round"))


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
