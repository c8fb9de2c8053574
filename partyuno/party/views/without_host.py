"""What a guest is offered to decide while the hosts are away. Nothing is offered that can't work."""

from msgspec import Struct

from partyuno.party.state import proposals
from partyuno.party.state.party import Party
from partyuno.party.state.presence import Presence
from partyuno.party.state.proposals import Proposal
from partyuno.party.state.seats import Claim
from partyuno.party.views.host import ClaimView
from partyuno.uno.moves import SeatId


class Offer(Struct, omit_defaults=True):
    seat: SeatId  # Whom it is about.
    agreed_by: SeatId | None = None
    is_yours_alone: bool = False  # There is no second player to ask.
    claim: ClaimView | None = None


class WithoutHost(Struct, omit_defaults=True):
    allow: Offer | None = None  # The newest request for a host's seat or controls.
    skip: Offer | None = None  # Whoever is on turn.
    host: Offer | None = None  # Once a player has offered to.
    may_host: bool = False


def without_host(party: Party, you: SeatId, presence: Presence, now: float) -> WithoutHost:
    """For one of the deputies."""
    people = party.people
    has_company = any(other != you and other in presence for other in people.deputies(presence, now))

    def offer(proposal: Proposal, claim: Claim | None = None) -> Offer | None:
        needed = people.deputies_needed(proposal.task, proposal.about, presence, now)
        first = people.agreed_by(proposal.subject)
        if not (needed == 1 or (needed and (has_company or first or claim))):
            return None
        return Offer(
            proposal.about, first, needed == 1, ClaimView(claim.number, claim.wants) if claim else None
        )

    asking = (claim for claim in people.claims if claim.key_hash in presence)
    allowable = filter(None, (offer(proposals.to_let_in(claim), claim) for claim in asking))
    hosting = (offer(proposals.to_make_host(party, seat)) for seat in (party.seats if people.agreed else ()))
    turn = party.playing and party.playing.turn
    is_waited_for = party.traits.holds_cards and party.paused_at is None
    return WithoutHost(
        allow=next(allowable, None),
        skip=offer(proposals.to_skip(party, turn))
        if turn and is_waited_for and not party.seats[turn].is_automatic
        else None,
        host=next((each for each in hosting if each and each.agreed_by), None),
        may_host=has_company,
    )


def claim_view(party: Party, claim: Claim, presence: Presence, now: float) -> ClaimView:
    """For the device that asked."""
    to_players = party.people.deputies_needed("let_in", claim.wants, presence, now) > 0
    host_is_away = not party.people.is_a_host_connected(presence)
    return ClaimView(claim.number, claim.wants, to_players=to_players, host_is_away=host_is_away)
