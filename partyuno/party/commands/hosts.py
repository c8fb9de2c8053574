"""Giving the host's controls, and taking them back."""

from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.commands.without_host import once_agreed, require_host_unless_none_is_connected
from partyuno.party.state import events as p
from partyuno.party.state.hosts import hosting, key_numbered, may_revoke
from partyuno.party.state.seats import HOST, HostKey, Seat
from partyuno.uno.events import Events
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

handlers = Handlers()


@handlers.on(c.MakeHost)
def _make_host(context: Context, command: c.MakeHost) -> Events:
    require_host_unless_none_is_connected(context)
    if not (command.on and command.target in (context.online or ())):
        context.require_host()
    seat = context.party.seat(command.target)
    if seat.kind != "phone":
        raise Refusal("no_phone", Text("{name} has no phone to host from."), seat.id)
    if command.on:
        subject = hosting(context.party, seat.id)
        yield from once_agreed(context, subject, seat.id, context.change_seat(seat, host=True))
    elif seat.host:
        found = key_numbered(context.party, seat.host_key)
        if found and seat.host_key != context.sender.host_key:
            _check_may_revoke(context, found[1])
        yield from context.change_seat(seat, host=False, host_key=0)
        yield from after_a_host_goes(context, seat)


@handlers.on(c.RevokeHost)
def _revoke_host(context: Context, command: c.RevokeHost) -> Events:
    if found := key_numbered(context.party, command.number):
        _check_may_revoke(context, found[1])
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
    if has_another_host(context, seat):
        return
    phones = [other for other in party.seats.values() if other.kind == "phone" and other.id != seat.id]
    online = context.online or ()
    if heir := min(phones, key=lambda other: (other.id not in online, other.sitting_out), default=None):
        yield from context.change_seat(heir, host=True)
    else:
        yield p.HostWanted()


def has_another_host(context: Context, seat: Seat) -> bool:
    """One with a seat, or an open screen that holds a host's key."""
    seated = any(other.host and other.id != seat.id for other in context.party.seats.values())
    return seated or context.sender.id == HOST or HOST in (context.online or ())


def _check_may_revoke(context: Context, key: HostKey) -> None:
    if not may_revoke(context.party, context.sender, key):
        raise Refusal("not_yours", Text("You can't take the controls from that screen."))


def _revoke(context: Context, key_hash: str, number: int) -> Events:
    yield p.HostKeyRevoked(key_hash)
    for seat in context.party.seats.values():
        if seat.host_key == number:
            yield from context.change_seat(seat, host=False, host_key=0)
