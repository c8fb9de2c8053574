"""Who hosts, who may take that away, and what two players may do while no host is connected."""

from collections.abc import Container

from partyuno.party.state.party import Party
from partyuno.party.state.seats import HOST, Claim, HostKey, Sender
from partyuno.uno.moves import SeatId


def is_a_host_connected(party: Party, online: Container[str] | None) -> bool:
    if online is None or HOST in online:
        return True
    return any(seat.host and id in online for id, seat in party.seats.items())


def key_numbered(party: Party, number: int) -> tuple[str, HostKey] | None:
    """With its hash."""
    return next(((key_hash, key) for key_hash, key in party.host_keys.items() if key.number == number), None)


def may_revoke(party: Party, sender: Sender, key: HostKey) -> bool:
    """A host who was let in, perhaps by mistake, can't shut out whoever started or recovered the party."""
    if key.number == sender.host_key:
        return False
    own = key_numbered(party, sender.host_key)
    return key.claim is not None or (own is not None and own[1].claim is None)


def is_away(party: Party, seat: SeatId, online: Container[str]) -> bool:
    return party.seats[seat].kind == "phone" and seat not in online


def players_may_allow(claim: Claim, online: Container[str]) -> bool:
    """They can't take a seat from a phone that is in use."""
    return claim.wants not in online


def has_only_one_guest(party: Party, host: str) -> bool:
    """Then there is no second player to agree on anything about that host's seat."""
    phones = [seat for seat in party.seats.values() if seat.kind == "phone"]
    return len(phones) == 2 and any(seat.id == host and seat.host for seat in phones)


def agreed_by(party: Party, subject: str) -> SeatId | None:
    seat = party.agreed.get(subject)
    return seat if seat in party.seats else None


# Each subject names its occasion, so that agreeing once doesn't count for the next time.


def allowing(claim: Claim) -> str:
    return f"allow {claim.key_hash}"


def skipping(party: Party, seat: SeatId) -> str:
    return f"skip {seat} {party.step}"


def hosting(party: Party, seat: SeatId) -> str:
    return f"host {seat} {party.game.number}"
