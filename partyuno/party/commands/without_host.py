"""With no host connected, two seated players together can get a party going again."""

from collections.abc import Iterable

from partyuno.party.commands.context import Context
from partyuno.party.state import events as p
from partyuno.party.state.hosts import agreed_by, has_only_one_guest, is_a_host_connected
from partyuno.uno.events import Event, Events


def require_host_unless_none_is_connected(context: Context) -> None:
    if context.sender.seat is None or is_a_host_connected(context.party, context.online):
        context.require_host()


def once_agreed(context: Context, subject: str, about: str, outcome: Iterable[Event]) -> Events:
    """A host needs nobody's agreement. One player's second tap is not a second player's."""
    first = agreed_by(context.party, subject)
    is_enough = context.sender.host or has_only_one_guest(context.party, about)
    if is_enough or first not in (None, context.sender.seat):
        yield from outcome
    elif first is None:
        yield p.Agreed(context.own_seat().id, subject)
