"""What two players are offered to decide while no host is connected."""

from collections.abc import Container

from msgspec import Struct

from partyuno.party.state import hosts
from partyuno.party.state.party import Party
from partyuno.party.state.seats import Claim
from partyuno.party.views.host import ClaimView
from partyuno.uno.moves import SeatId


class Proposal(Struct, omit_defaults=True):
    agreed_by: SeatId | None = None
    is_yours_alone: bool = False  # There is no second player to ask.
    claim: ClaimView | None = None
    seat: SeatId | None = None  # Whom it is about.


class WithoutHost(Struct, omit_defaults=True):
    allow: Proposal | None = None  # The newest request for a seat.
    skip: Proposal | None = None  # Whoever is on turn.
    host: Proposal | None = None  # Once a player has offered to.


def without_host(party: Party, online: Container[str]) -> WithoutHost | None:
    if hosts.is_a_host_connected(party, online):
        return None
    offers, turn = WithoutHost(), party.playing and party.playing.turn
    for claim in reversed(party.claims):
        if claim.key_hash in online and hosts.players_may_allow(claim, online):
            offers.allow = _proposal(party, hosts.allowing(claim), claim.wants)
            offers.allow.claim = ClaimView(claim.number, claim.wants)
    is_waited_for = party.traits.holds_cards and party.paused_at is None
    if turn and is_waited_for and hosts.is_away(party, turn, online) and not party.seats[turn].stand_in:
        offers.skip = _proposal(party, hosts.skipping(party, turn), turn)
    for seat in party.seats if party.agreed else ():
        if seat in online and hosts.agreed_by(party, subject := hosts.hosting(party, seat)):
            offers.host = _proposal(party, subject, seat)
    return offers


def claim_view(party: Party, claim: Claim, online: Container[str]) -> ClaimView:
    """For the device that asked."""
    to_players = not hosts.is_a_host_connected(party, online) and hosts.players_may_allow(claim, online)
    return ClaimView(claim.number, claim.wants, to_players=to_players)


def _proposal(party: Party, subject: str, about: str) -> Proposal:
    return Proposal(hosts.agreed_by(party, subject), hosts.has_only_one_guest(party, about), seat=about)
