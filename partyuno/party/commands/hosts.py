"""Giving the host's controls, and taking them back."""

from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.commands.without_host import once_agreed, require_host_or_deputy
from partyuno.party.state import events as p
from partyuno.party.state.proposals import to_make_host
from partyuno.party.state.seats import HOST, Rank, Seat
from partyuno.uno.events import Events
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

NO_CONTROLS = {"host": False, "host_key": 0, "acting": False, "made_by": ""}

handlers = Handlers()


@handlers.on(c.MakeHost)
def _make_host(context: Context, command: c.MakeHost) -> Events:
    if command.on:
        require_host_or_deputy(context)
    else:
        context.require_host()
    party, sender, seat = context.party, context.sender, context.party.seat(command.target)
    if seat.kind != "phone":
        raise Refusal("no_phone", Text("{name} has no phone to host from."), seat.id)
    given = Rank.HOST if sender.is_trusted else Rank.ACTING_HOST
    if command.on and party.people.rank_of(seat) < given:
        controls = {"host": True, "host_key": 0, "acting": not sender.is_trusted, "made_by": sender.key_hash}
        yield from once_agreed(context, to_make_host(party, seat.id), context.change_seat(seat, **controls))
    elif seat.host and not command.on:
        if not party.people.may_remove(sender, seat):
            raise _outranked()
        yield from context.change_seat(seat, **NO_CONTROLS)
        yield from after_a_host_goes(context, seat, party.people.key_of(seat.id))


@handlers.on(c.RevokeHost)
def _revoke_host(context: Context, command: c.RevokeHost) -> Events:
    people = context.party.people
    if key_hash := people.key_numbered(command.number):
        if not people.may_revoke(context.sender, people.host_keys[key_hash]):
            raise _outranked()
        yield from revoke(context, key_hash)
        yield from _unmake_hosts_of(context, key_hash)


@handlers.on(c.RecoverHost)
def _recover_host(context: Context, command: c.RecoverHost) -> Events:
    yield p.KeyIssued(command.key_hash, HOST)
    if context.sender.seat:
        number = context.party.people.host_keys[command.key_hash].number
        yield from context.change_seat(context.own_seat(), **NO_CONTROLS | {"host": True, "host_key": number})


@handlers.on(c.MeetNewcomers)
def _meet_newcomers(context: Context, _: c.MeetNewcomers) -> Events:
    return meet_newcomers(context)


def meet_newcomers(context: Context) -> Events:
    people = context.party.people
    if people.newcomers and context.online and people.has_newcomers_to_meet(context.online):
        yield p.NewcomersMet()


def after_a_host_goes(context: Context, seat: Seat, seats_key: str) -> Events:
    """Their browser's key goes too, or they could help themselves again. Someone has to be left to deal."""
    people = context.party.people
    key_hash = people.key_numbered(seat.host_key)
    if key_hash and people.may_revoke(context.sender, people.host_keys[key_hash]):
        yield from revoke(context, key_hash)
    if seat.id != context.sender.seat and (key_hash or seats_key) != context.sender.key_hash:
        yield from _unmake_hosts_of(context, key_hash or seats_key)
    if not has_another_host(context, seat) and (heir := people.heir(context.presence, seat.id)):
        yield from context.change_seat(heir, host=True, acting=True)


def has_another_host(context: Context, seat: Seat) -> bool:
    """One with a seat, or an open screen that holds a host's key."""
    seated = any(other.host and other.id != seat.id for other in context.party.seats.values())
    return seated or context.sender.id == HOST or HOST in context.presence


def revoke(context: Context, key_hash: str, moved: bool = False) -> Events:
    number = context.party.people.host_keys[key_hash].number
    yield p.HostKeyRevoked(key_hash, moved)
    for seat in context.party.seats.values():
        if seat.host_key == number:
            yield from context.change_seat(seat, **NO_CONTROLS)


def _unmake_hosts_of(context: Context, maker: str) -> Events:
    """What a key made ends with it, and so does what that made. Whoever is ending it keeps their controls."""
    people, spared = context.party.people, context.sender.key_hash
    for key_hash, key in people.host_keys.items():
        if key.made_by == maker and key_hash != spared and key_hash in people.host_keys:
            yield from revoke(context, key_hash)
            yield from _unmake_hosts_of(context, key_hash)
    for id in people.seats:
        if (seat := people.seats[id]).made_by == maker and (key_hash := people.key_of(id)) != spared:
            yield from context.change_seat(seat, **NO_CONTROLS)
            yield from _unmake_hosts_of(context, key_hash)


def _outranked() -> Refusal:
    return Refusal("not_yours", Text("You can't take the controls from that screen."))
