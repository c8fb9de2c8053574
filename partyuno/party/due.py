"""What happens next if nobody taps: a bot's move, or a clock running out."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from partyuno.party import bots
from partyuno.party.commands.moves import GRACE_SECONDS
from partyuno.party.commands.types import Command, Elapse, Give
from partyuno.party.state.company import pick_targets
from partyuno.party.state.party import Party
from partyuno.party.state.seats import NOBODY, Sender
from partyuno.party.views.own import you
from partyuno.party.views.public import public_view, round_deadline, turn_deadline
from partyuno.uno.chance import Chance
from partyuno.uno.moves import Move, SeatId

PICK_SECONDS = 60
BOT_PICK_SECONDS = 1.5


class Due(Struct, frozen=True):
    at: float
    sender: Sender
    command: Move | Command


def next_due(party: Party, awake_since: float) -> Due | None:
    """`awake_since` is when a screen last came to an empty room: nobody is timed out for a restart."""
    if party.paused_at is not None:
        return None
    return min(
        (*_clocks(party, awake_since), *_bots(party, awake_since)), key=lambda due: due.at, default=None
    )


def _clocks(party: Party, awake_since: float) -> Iterator[Due]:
    if party.picks:
        yield Due(party.picks[0].at + PICK_SECONDS, NOBODY, Elapse("pick"))
    if (round := party.playing) is None:
        return
    if party.in_grace and round.exposed:
        yield Due(party.exposed_at + GRACE_SECONDS, NOBODY, Elapse("grace"))
    if deadline := turn_deadline(party, awake_since):
        yield Due(deadline, NOBODY, Elapse("turn"))
    if not round.bell_rang and (deadline := round_deadline(party, awake_since)):
        yield Due(deadline, NOBODY, Elapse("round"))


def _bots(party: Party, awake_since: float) -> Iterator[Due]:
    automatic = [seat.id for seat in party.seats.values() if seat.is_automatic]
    if not automatic or not party.traits.holds_cards:
        return
    for pick in party.picks:
        if pick.drink.about in automatic and (targets := pick_targets(party, pick)):
            give = Give(Chance.seeded(pick.at).one_of(targets), pick.number)
            yield Due(pick.at + BOT_PICK_SECONDS, Sender(pick.drink.about), give)
    view = public_view(party, party.moved_at)
    for seat in automatic:
        own = you(party, seat)
        if own.moves and (plan := bots.plan(view, own, partial(_dice, party, seat))):
            yield Due(max(party.moved_at, awake_since) + plan.delay, Sender(seat), plan.move)


def _dice(party: Party, seat: SeatId, question: str) -> Chance:
    return Chance.seeded(f"{party.round_began} {party.step} {seat} {question}")
