"""While the hosts are away, guests who were there with one can get a party going again."""

from partyuno.party.commands.context import Context
from partyuno.party.state import events as p
from partyuno.party.state.proposals import Proposal
from partyuno.uno.events import Events


def require_host_or_deputy(context: Context, proposal: Proposal | None = None) -> None:
    people, presence, now = context.party.people, context.online, context.now
    is_deputy = presence is not None and context.sender.seat in people.deputies(presence, now)
    if not is_deputy or (proposal and not _needed(context, proposal)):
        context.require_host()


def once_agreed(context: Context, proposal: Proposal, outcome: Events) -> Events:
    """A host needs nobody's agreement. One player's second tap is not a second player's."""
    require_host_or_deputy(context, proposal)
    first = context.party.people.agreed_by(proposal.subject)
    if context.sender.host or _needed(context, proposal) == 1 or first not in (None, context.sender.seat):
        yield from outcome
    elif first is None:
        yield p.Agreed(context.own_seat().id, proposal.subject)


def _needed(context: Context, proposal: Proposal) -> int:
    return context.party.people.deputies_needed(proposal.task, proposal.about, context.presence, context.now)
