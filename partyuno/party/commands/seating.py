"""Coming, going and changing places."""

from itertools import count

from msgspec.structs import replace

from partyuno.drinks.events import DrinkTaken, OwnPaceChosen, OwnRecordCleared
from partyuno.drinks.pace import OwnPace, stricter
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.state import events as p
from partyuno.party.state.names import checked_name, look_alike
from partyuno.party.state.party import Party
from partyuno.party.state.people import Returner, returner
from partyuno.party.state.seats import HOST, MOST_SEATS, Claim, Seat, SeatKind
from partyuno.uno.events import Events
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

BOT_NAMES = ("Bolt", "Gizmo", "Pixel", "Sprocket", "Widget", "Servo", "Dynamo", "Rivet", "Fuse", "Cog")

handlers = Handlers()


@handlers.on(c.Join)
def _join(context: Context, command: c.Join) -> Events:
    if context.party.locked and not context.sender.host:
        raise Refusal("locked", Text("The host has locked this party. You can still watch."))
    back = returner(
        context.party, checked_name(command.name), "phone", (command.key_hash, command.former_key_hash)
    )
    # A host who takes a seat on the same device stays a host there, and so does one who comes back on it.
    is_host = context.sender.host or bool(back and back.has_own_key and back.seat.host)
    seat = replace(_seat_for(context.party, command.name, "phone", back), host=is_host)
    yield from _take(seat, back)
    yield p.KeyIssued(command.key_hash, seat.id)
    yield from keep_the_stricter_pace(context.party, seat.id, command.own_pace)


@handlers.on(c.AddSeat)
def _add_seat(context: Context, command: c.AddSeat) -> Events:
    if context.party.traits.holds_cards:
        raise Refusal("wrong_table", Text("With cards on phones, every player needs a phone."))
    yield from _add(context.party, command.name, "phoneless")


@handlers.on(c.AddBot)
def _add_bot(context: Context, _: c.AddBot) -> Events:
    _require_digital(context.party)
    names = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in BOT_NAMES)
    name = next(name for name in names if not _namesake(context.party, name))
    yield from _add(context.party, name, "bot")


@handlers.on(c.Rename)
def _rename(context: Context, command: c.Rename) -> Events:
    seat = context.seat_to_change(command.target)
    yield from _changed(seat, name=_free_name(context.party, command.name, seat))


@handlers.on(c.SitOut)
def _sit_out(context: Context, command: c.SitOut) -> Events:
    yield from _changed(context.seat_to_change(command.target), sitting_out=command.on, stand_in=False)


@handlers.on(c.StandIn)
def _stand_in(context: Context, command: c.StandIn) -> Events:
    seat = context.seat_to_change(command.target)
    if seat.kind == "bot":
        raise Refusal("is_bot", Text("{name} is a bot already."), seat.id)
    if command.on:
        _require_digital(context.party)
    yield from _changed(seat, stand_in=command.on, sitting_out=False)


@handlers.on(c.MakeHost)
def _make_host(context: Context, command: c.MakeHost) -> Events:
    seat = context.party.seat(command.target)
    if seat.kind != "phone":
        raise Refusal("no_phone", Text("{name} has no phone to host from."), seat.id)
    yield from _changed(seat, host=command.on)
    if seat.host and not command.on:
        yield from _name_a_successor(context, seat)


@handlers.on(c.Leave)
def _leave(context: Context, command: c.Leave) -> Events:
    seat = context.seat_to_change(command.target)
    yield p.SeatLeft(seat.id, removed=seat.id != context.sender.seat)
    if seat.host:
        yield from _name_a_successor(context, seat)


@handlers.on(c.Reorder)
def _reorder(context: Context, command: c.Reorder) -> Events:
    if sorted(command.seats) != sorted(context.party.seats):
        raise Refusal(
            "bad_order", Text("The order has to name every seat once. Someone may have just come or gone.")
        )
    yield p.SeatsOrdered(command.seats)


@handlers.on(c.MakeClaim)
def _make_claim(context: Context, command: c.MakeClaim) -> Events:
    party = context.party
    if command.wants != HOST and party.seat(command.wants).kind == "bot":
        raise Refusal("is_bot", Text("{name} is a bot. Join with your own name."), command.wants)
    in_use = {claim.number for claim in party.claims}
    number = next(number for number in context.chance.shuffled(range(10, 100)) if number not in in_use)
    yield p.ClaimMade(Claim(command.key_hash, command.wants, number, command.own_pace))


@handlers.on(c.AnswerClaim)
def _answer_claim(context: Context, command: c.AnswerClaim) -> Events:
    claim = next((claim for claim in context.party.claims if claim.number == command.claim), None)
    if claim is None:
        raise Refusal("unknown_claim", Text("That request has already been answered."))
    yield p.ClaimClosed(claim.number)
    if command.approve:
        yield p.KeyIssued(claim.key_hash, claim.wants)
        if claim.wants != HOST:
            yield from _hand_over(context, context.party.seats[claim.wants])
            yield from keep_the_stricter_pace(context.party, claim.wants, claim.own_pace)


def _hand_over(context: Context, seat: Seat) -> Events:
    waiting = context.party.drinks.tabs[seat.id].waiting(context.now)
    if waiting and seat.kind == "phoneless":  # The table's shared screens have called these already.
        yield DrinkTaken(seat.id, tuple(dict.fromkeys(asked.revision for asked in waiting)))
    yield from _changed(seat, kind="phone", stand_in=False)


@handlers.on(c.WithdrawClaim)
def _withdraw_claim(context: Context, command: c.WithdrawClaim) -> Events:
    if claim := context.party.claim(command.key_hash):
        yield p.ClaimClosed(claim.number)


@handlers.on(c.RecoverHost)
def _recover_host(context: Context, command: c.RecoverHost) -> Events:
    yield p.KeyIssued(command.key_hash, HOST)
    if context.sender.seat:
        yield from _changed(context.own_seat(), host=True)


def _name_a_successor(context: Context, last_host: Seat) -> Events:
    """Unless another host is there to deal: one with a seat, or a screen that holds the host's key."""
    seats, online = context.party.seats.values(), context.online or ()
    if context.sender.id == HOST or HOST in online or any(seat.host for seat in seats):
        return
    phones = [seat for seat in seats if seat.kind == "phone" and seat.id != last_host.id]
    if heir := min(phones, key=lambda seat: (seat.id not in online, seat.sitting_out), default=None):
        yield from _changed(heir, host=True)


def keep_the_stricter_pace(party: Party, seat: SeatId, brought: OwnPace) -> Events:
    """A phone brings its choice in the same commit as it gets the seat, so no drink can come in between."""
    if (pace := stricter(own_pace := party.drinks.tabs[seat].own_pace, brought)) != own_pace:
        yield OwnPaceChosen(seat, pace)


def _add(party: Party, name: str, kind: SeatKind) -> Events:
    back = returner(party, checked_name(name), kind)
    return _take(_seat_for(party, name, kind, back), back)


def _take(seat: Seat, back: Returner | None) -> Events:
    yield p.SeatTaken(seat)
    # The pace of a seat with no phone was never a secret.
    if back and back.seat.kind == "phone" and not back.has_own_key:
        yield OwnRecordCleared(seat.id)


def _seat_for(party: Party, typed: str, kind: SeatKind, back: Returner | None) -> Seat:
    name = _free_name(party, typed)
    if len(party.seats) >= MOST_SEATS:
        raise Refusal("party_full", Text("All {most} seats are taken. You can still watch.", most=MOST_SEATS))
    free_looks = set(range(MOST_SEATS)) - {seat.look for seat in party.seats.values()}
    if back is None:
        return Seat(f"s{len(party.seats) + len(party.departed) + 1}", name, min(free_looks), kind)
    look = back.seat.look if back.seat.look in free_looks else min(free_looks)
    return Seat(back.seat.id, name, look, kind, returns=back.seat.returns + 1)


def _free_name(party: Party, typed: str, own: Seat | None = None) -> str:
    name = checked_name(typed)
    if (other := _namesake(party, name)) and other != own:
        raise Refusal(
            "name_taken", Text("{name} is already here. Add a letter or pick another name."), other.id
        )
    return name


def _namesake(party: Party, name: str) -> Seat | None:
    return next((seat for seat in party.seats.values() if look_alike(seat.name, name)), None)


def _changed(seat: Seat, **changes: object) -> Events:
    if (changed := replace(seat, **changes)) != seat:
        yield p.SeatChanged(changed)


def _require_digital(party: Party) -> None:
    if not party.traits.holds_cards:
        raise Refusal("wrong_table", Text("A bot can't hold real cards."))
