"""How each event changes who is at a party: its seats, its keys, and the requests for either."""

from collections.abc import Iterable
from itertools import repeat
from typing import TypeVar

from msgspec.structs import replace

from partyuno.party.state import events as p
from partyuno.party.state.draft import Draft
from partyuno.party.state.party import Party
from partyuno.party.state.seats import HOST, HostKey, KeyFate
from partyuno.stored import MOST_CLAIMS
from partyuno.uno.dispatch import Dispatch

LOST_KEYS_KEPT = 100
LEAVERS_KEYS_KEPT = 400
AGREEMENTS_KEPT = 40

Value = TypeVar("Value")

appliers: Dispatch[Draft, None] = Dispatch()


@appliers.on(p.SeatTaken, p.SeatChanged)
def _seat_set(draft: Draft, event: p.SeatTaken | p.SeatChanged) -> None:
    party, seat = draft.party, event.seat
    party.seats = party.seats | {seat.id: seat}
    if seat.id in party.departed:
        party.departed = _without(party.departed, seat.id)
    if seat.host:
        party.needs_host, party.agreed = False, {}
    party.drinks.seat(seat.id)


@appliers.on(p.SeatLeft)
def _seat_left(draft: Draft, event: p.SeatLeft) -> None:
    party, seat = draft.party, draft.party.seats[event.seat]
    party.departed = party.departed | {seat.id: replace(seat, host=event.last_host)}
    party.orders_on_leaving = party.orders_on_leaving | {seat.id: tuple(party.seats)}
    party.seats = _without(party.seats, seat.id)
    party.drinks.unseat(seat.id, event.removed)
    keys = (each for each in party.keys.items() if each[1] == seat.id)
    party.leavers_keys = _latest(party.leavers_keys, keys, LEAVERS_KEYS_KEPT)
    _revoke_keys(party, seat.id, "removed" if event.removed else "left")


@appliers.on(p.SeatsOrdered)
def _seats_ordered(draft: Draft, event: p.SeatsOrdered) -> None:
    draft.party.seats = {seat: draft.party.seats[seat] for seat in event.seats}


@appliers.on(p.KeyIssued)
def _key_issued(draft: Draft, event: p.KeyIssued) -> None:
    party = draft.party
    if event.holder == HOST:
        claim = next((each.number for each in draft.events if isinstance(each, p.ClaimClosed)), None)
        party.host_keys = party.host_keys | {event.key_hash: HostKey(draft.revision, claim)}
        party.needs_host = False
    else:
        if event.holder in party.keys.values():
            party.drinks.change_lines(event.holder, phone_is_gone=True)
        _revoke_keys(party, event.holder, "moved")
    party.keys = party.keys | {event.key_hash: event.holder}


@appliers.on(p.HostKeyRevoked)
def _host_key_revoked(draft: Draft, event: p.HostKeyRevoked) -> None:
    party = draft.party
    party.keys, party.host_keys = (
        _without(party.keys, event.key_hash),
        _without(party.host_keys, event.key_hash),
    )
    _note_lost(party, [event.key_hash], "revoked")


@appliers.on(p.HostWanted)
def _host_wanted(draft: Draft, event: p.HostWanted) -> None:
    draft.party.needs_host = event.wanted


@appliers.on(p.Agreed)
def _agreed(draft: Draft, event: p.Agreed) -> None:
    draft.party.agreed = _latest(draft.party.agreed, [(event.subject, event.seat)], AGREEMENTS_KEPT)


@appliers.on(p.ClaimMade)
def _claim_made(draft: Draft, event: p.ClaimMade) -> None:
    draft.party.claims = (event.claim, *draft.party.claims[: MOST_CLAIMS - 1])


@appliers.on(p.ClaimClosed)
def _claim_closed(draft: Draft, event: p.ClaimClosed) -> None:
    party = draft.party
    _note_lost(party, (claim.key_hash for claim in party.claims if claim.number == event.number), "refused")
    party.claims = tuple(claim for claim in party.claims if claim.number != event.number)


def _revoke_keys(party: Party, seat: str, fate: KeyFate) -> None:
    _note_lost(party, (key_hash for key_hash, holder in party.keys.items() if holder == seat), fate)
    party.claims = tuple(claim for claim in party.claims if claim.wants != seat)
    party.keys = {key_hash: holder for key_hash, holder in party.keys.items() if holder != seat}


def _note_lost(party: Party, key_hashes: Iterable[str], fate: KeyFate) -> None:
    party.lost_keys = _latest(party.lost_keys, zip(key_hashes, repeat(fate)), LOST_KEYS_KEPT)


def _latest(known: dict[str, Value], added: Iterable[tuple[str, Value]], most: int) -> dict[str, Value]:
    new = dict(added)
    return dict([*(each for each in known.items() if each[0] not in new), *new.items()][-most:])


def _without(known: dict[str, Value], key: str) -> dict[str, Value]:
    return {other: value for other, value in known.items() if other != key}
