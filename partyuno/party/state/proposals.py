"""What guests can agree on while the hosts are away."""

from msgspec import Struct

from partyuno.party.state.party import Party
from partyuno.party.state.people import HostsTask
from partyuno.party.state.seats import Claim
from partyuno.uno.moves import SeatId


class Proposal(Struct, frozen=True):
    task: HostsTask
    about: str  # A seat, or `HOST`.
    subject: str  # It names the occasion, so that agreeing once doesn't count for the next time.


def to_let_in(claim: Claim) -> Proposal:
    return Proposal("let_in", claim.wants, f"allow {claim.key_hash}")


def to_skip(party: Party, seat: SeatId) -> Proposal:
    return Proposal("skip", seat, f"skip {seat} {party.step}")


def to_make_host(party: Party, seat: SeatId) -> Proposal:
    return Proposal("make_host", seat, f"host {seat} {party.game.number}")
