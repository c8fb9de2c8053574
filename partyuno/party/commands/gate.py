"""The one gate: a party and a command give the next party and its events, or a refusal."""

from msgspec import Struct

from partyuno.party.commands import drinking, hosting, rounds, seating
from partyuno.party.commands import moves as playing
from partyuno.party.commands.context import Context
from partyuno.party.commands.types import Command, Envelope, HostCommand, InnerCommand
from partyuno.party.state.draft import Change
from partyuno.party.state.party import Party
from partyuno.party.state.seats import Sender
from partyuno.uno.chance import Chance
from partyuno.uno.events import Event
from partyuno.uno.moves import Move
from partyuno.uno.refusal import Refusal

STALE_AFTER_SECONDS = 10
NO_ENVELOPE = Envelope(id=0)

_HANDLERS = playing.handlers | rounds.handlers | seating.handlers | hosting.handlers | drinking.handlers


class Decision(Struct, frozen=True):
    party: Party
    events: list[Event]


def decide(
    party: Party,
    sender: Sender,
    command: Move | Command,
    now: float,
    chance: Chance,
    envelope: Envelope = NO_ENVELOPE,
) -> Decision:
    """Leaves `party` as it is, so a refusal or a failed save needs no undoing."""
    change = Change(party, now)
    context = Context(change.party, sender, envelope, now, chance)
    try:
        _admit(context, command)
        change.add(_HANDLERS[type(command)](context, command))
        change.add(rounds.follow_seats(context, party))
        if change.party.playing:
            change.add(context.table().settle())
        change.add(drinking.drinks_after(context, change.events.copy()))
    except Refusal as refusal:
        if refusal.about is None:
            raise
        raise Refusal(refusal.reason, refusal.message.format(name=party.name(refusal.about))) from None
    return Decision(change.finish(), change.events)


def _admit(context: Context, command: Move | Command) -> None:
    if isinstance(command, InnerCommand):
        return
    if not context.sender.id:
        raise Refusal("watching", "You are watching. Join the party to take part.")
    if isinstance(command, HostCommand):
        context.require_host()
    if context.envelope.waited > STALE_AFTER_SECONDS:
        raise Refusal("stale", "That tap was made while you were offline, so it didn't count.")
