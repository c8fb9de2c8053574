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
    claim: ClaimView | None = None


class WithoutHost(Struct, omit_defaults=True):
    allow: Proposal | None = None  # The newest request for a seat.
    skip: Proposal | None = None  # Whoever is on turn.
    play_on: Proposal | None = None


def players_decide(party: Party, online: Container[str]) -> bool:
    return not hosts.is_a_host_connected(party, online) and sum(seat in online for seat in party.seats) >= 2


def without_host(party: Party, online: Container[str]) -> WithoutHost | None:
    if not players_decide(party, online):
        return None
    offers, turn = WithoutHost(), party.playing and party.playing.turn
    for claim in reversed(party.claims):
        if claim.key_hash in online and hosts.players_may_allow(claim, online):
            offers.allow = Proposal(
                hosts.agreed_by(party, hosts.allowing(claim)), ClaimView(claim.number, claim.wants)
            )
    if party.paused_at is not None:
        if not party.paused_idle:
            offers.play_on = Proposal(hosts.agreed_by(party, hosts.playing_on(party)))
    elif (
        turn
        and party.traits.holds_cards
        and hosts.is_away(party, turn, online)
        and not party.seats[turn].stand_in
    ):
        offers.skip = Proposal(hosts.agreed_by(party, hosts.skipping(party, turn)))
    return offers if offers != WithoutHost() else None


def claim_view(party: Party, claim: Claim, online: Container[str]) -> ClaimView:
    """For the device that asked."""
    to_players = players_decide(party, online) and hosts.players_may_allow(claim, online)
    return ClaimView(claim.number, claim.wants, to_players=to_players)
