"""How each event changes who is at a party: its seats, its keys, and the requests for either."""

from collections.abc import Iterable
from itertools import repeat
from typing import TypeVar

from msgspec.structs import replace

from partyuno.party.state import events as p
from partyuno.party.state.draft import Draft
from partyuno.party.state.people import People
from partyuno.party.state.seats import HOST, HostKey, KeyFate, Rank
from partyuno.stored import MOST_CLAIMS
from partyuno.uno.dispatch import Dispatch

LOST_KEYS_KEPT = 100
LEAVERS_KEYS_KEPT = 400
AGREEMENTS_KEPT = 40

Value = TypeVar("Value")

appliers: Dispatch[Draft, None] = Dispatch()


@appliers.on(p.SeatTaken, p.SeatChanged)
def _seat_set(draft: Draft, event: p.SeatTaken | p.SeatChanged) -> None:
    people, seat = draft.party.people, event.seat
    people.seats = people.seats | {seat.id: seat}
    if seat.id in people.departed:
        people.departed = _without(people.departed, seat.id)
    if seat.host:
        people.agreed = {}
    if isinstance(event, p.SeatTaken) and seat.kind == "phone" and not event.is_welcome_back:
        people.newcomers |= {seat.id}
    draft.party.drinks.seat(seat.id)


@appliers.on(p.SeatLeft)
def _seat_left(draft: Draft, event: p.SeatLeft) -> None:
    people, seat = draft.party.people, draft.party.people.seats[event.seat]
    people.departed = people.departed | {seat.id: replace(seat, host=event.last_host)}
    people.orders_on_leaving = people.orders_on_leaving | {seat.id: tuple(people.seats)}
    people.seats = _without(people.seats, seat.id)
    draft.party.drinks.unseat(seat.id, event.removed)
    keys = (each for each in people.keys.items() if each[1] == seat.id)
    people.leavers_keys = _latest(people.leavers_keys, keys, LEAVERS_KEYS_KEPT)
    _revoke_keys(people, seat.id, "removed" if event.removed else "left")


@appliers.on(p.SeatsOrdered)
def _seats_ordered(draft: Draft, event: p.SeatsOrdered) -> None:
    draft.party.people.seats = {seat: draft.party.people.seats[seat] for seat in event.seats}


@appliers.on(p.KeyIssued)
def _key_issued(draft: Draft, event: p.KeyIssued) -> None:
    people = draft.party.people
    if event.holder == HOST:
        people.host_keys = people.host_keys | {event.key_hash: _host_key(draft, event)}
    else:
        if event.holder in people.keys.values():
            draft.party.drinks.change_lines(event.holder, phone_is_gone=True)
        _revoke_keys(people, event.holder, "moved")
    people.keys = people.keys | {event.key_hash: event.holder}


def _host_key(draft: Draft, event: p.KeyIssued) -> HostKey:
    if event.in_place_of:
        return replace(draft.party.people.host_keys[event.in_place_of], number=draft.revision, has_moved=True)
    claim = next((each.number for each in draft.events if isinstance(each, p.ClaimClosed)), None)
    rank = Rank.FIRST_HOST if claim is None else Rank.ACTING_HOST if event.acting else Rank.HOST
    return HostKey(draft.revision, claim, rank, event.made_by, started_the_party=draft.revision == 1)


@appliers.on(p.HostKeyRevoked)
def _host_key_revoked(draft: Draft, event: p.HostKeyRevoked) -> None:
    people = draft.party.people
    people.keys = _without(people.keys, event.key_hash)
    people.host_keys = _without(people.host_keys, event.key_hash)
    _note_lost(people, [event.key_hash], "moved" if event.moved else "revoked")


@appliers.on(p.NewcomersMet)
def _newcomers_met(draft: Draft, _: p.NewcomersMet) -> None:
    people = draft.party.people
    people.newcomers = people.newcomers.difference(people.seats)


@appliers.on(p.LockSet)
def _lock_set(draft: Draft, event: p.LockSet) -> None:
    draft.party.people.locked = event.locked


@appliers.on(p.Agreed)
def _agreed(draft: Draft, event: p.Agreed) -> None:
    people = draft.party.people
    people.agreed = _latest(people.agreed, [(event.subject, event.seat)], AGREEMENTS_KEPT)


@appliers.on(p.ClaimMade)
def _claim_made(draft: Draft, event: p.ClaimMade) -> None:
    draft.party.people.claims = (event.claim, *draft.party.people.claims[: MOST_CLAIMS - 1])


@appliers.on(p.ClaimClosed)
def _claim_closed(draft: Draft, event: p.ClaimClosed) -> None:
    people = draft.party.people
    _note_lost(people, (claim.key_hash for claim in people.claims if claim.number == event.number), "refused")
    people.claims = tuple(claim for claim in people.claims if claim.number != event.number)


def _revoke_keys(people: People, seat: str, fate: KeyFate) -> None:
    _note_lost(people, (key_hash for key_hash, holder in people.keys.items() if holder == seat), fate)
    people.claims = tuple(claim for claim in people.claims if claim.wants != seat)
    people.keys = {key_hash: holder for key_hash, holder in people.keys.items() if holder != seat}


def _note_lost(people: People, key_hashes: Iterable[str], fate: KeyFate) -> None:
    people.lost_keys = _latest(people.lost_keys, zip(key_hashes, repeat(fate)), LOST_KEYS_KEPT)


def _latest(known: dict[str, Value], added: Iterable[tuple[str, Value]], most: int) -> dict[str, Value]:
    new = dict(added)
    return dict([*(each for each in known.items() if each[0] not in new), *new.items()][-most:])


def _without(known: dict[str, Value], key: str) -> dict[str, Value]:
    return {other: value for other, value in known.items() if other != key}
