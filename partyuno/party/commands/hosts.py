"""Giving the host's controls, and taking them back."""

from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.state import events as p
from partyuno.party.state.hosts import key_numbered, may_revoke
from partyuno.party.state.seats import HOST, Seat
from partyuno.uno.events import Events
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

handlers = Handlers()


@handlers.on(c.MakeHost)
def _make_host(context: Context, command: c.MakeHost) -> Events:
    seat = context.party.seat(command.target)
    if seat.kind != "phone":
        raise Refusal("no_phone", Text("{name} has no phone to host from."), seat.id)
    if command.on:
        yield from context.change_seat(seat, host=True)
    elif seat.host:
        yield from context.change_seat(seat, host=False, host_key=0)
        yield from after_a_host_goes(context, seat)


@handlers.on(c.RevokeHost)
def _revoke_host(context: Context, command: c.RevokeHost) -> Events:
    if found := key_numbered(context.party, command.number):
        if not may_revoke(context.party, context.sender, found[1]):
            raise Refusal("not_yours", Text("You can't take the controls from that screen."))
        yield from _revoke(context, found[0], command.number)


@handlers.on(c.RecoverHost)
def _recover_host(context: Context, command: c.RecoverHost) -> Events:
    yield p.KeyIssued(command.key_hash, HOST)
    if context.sender.seat:
        number = context.party.host_keys[command.key_hash].number
        yield from context.change_seat(context.own_seat(), host=True, host_key=number)


def after_a_host_goes(context: Context, seat: Seat) -> Events:
    """Their browser's key goes too, or they could help themselves again. Someone has to be left to deal."""
    party, found = context.party, key_numbered(context.party, seat.host_key)
    if found and may_revoke(party, context.sender, found[1]):
        yield from _revoke(context, found[0], seat.host_key)
    seats, online = party.seats.values(), context.online or ()
    if context.sender.id == HOST or HOST in online or any(other.host for other in seats):
        return
    phones = [other for other in seats if other.kind == "phone" and other.id != seat.id]
    if heir := min(phones, key=lambda other: (other.id not in online, other.sitting_out), default=None):
        yield from context.change_seat(heir, host=True)
    else:
        yield p.HostWanted()


def _revoke(context: Context, key_hash: str, number: int) -> Events:
    yield p.HostKeyRevoked(key_hash)
    for seat in context.party.seats.values():
        if seat.host_key == number:
            yield from context.change_seat(seat, host=False, host_key=0)
