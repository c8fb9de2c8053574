"""A new device asks for a seat that is already at the table, or for the host's controls."""

from partyuno.drinks.events import DrinkTaken
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.commands.seating import keep_the_stricter_pace
from partyuno.party.commands.without_host import once_agreed, require_host_unless_none_is_connected
from partyuno.party.state import events as p
from partyuno.party.state.hosts import allowing, players_may_allow
from partyuno.party.state.seats import HOST, Claim
from partyuno.uno.events import Events
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

MOST_HOST_KEYS = 20

handlers = Handlers()


@handlers.on(c.MakeClaim)
def _make_claim(context: Context, command: c.MakeClaim) -> Events:
    party = context.party
    if command.wants != HOST and party.seat(command.wants).kind == "bot":
        raise Refusal("is_bot", Text("{name} is a bot. Join with your own name."), command.wants)
    in_use = {claim.number for claim in party.claims}
    number = next(number for number in context.chance.shuffled(range(10, 100)) if number not in in_use)
    yield p.ClaimMade(Claim(command.key_hash, command.wants, number, command.own_pace))


@handlers.on(c.WithdrawClaim)
def _withdraw_claim(context: Context, command: c.WithdrawClaim) -> Events:
    if claim := context.party.claim(command.key_hash):
        yield p.ClaimClosed(claim.number)


@handlers.on(c.AnswerClaim)
def _answer_claim(context: Context, command: c.AnswerClaim) -> Events:
    require_host_unless_none_is_connected(context)
    claim = next((claim for claim in context.party.claims if claim.number == command.claim), None)
    if claim is None:
        raise Refusal("unknown_claim", Text("That request has already been answered."))
    if not players_may_allow(claim, context.online or ()):
        context.require_host()
    if command.approve:
        yield from once_agreed(context, allowing(claim), claim.wants, _let_in(context, claim))
    else:
        yield p.ClaimClosed(claim.number)


def _let_in(context: Context, claim: Claim) -> Events:
    party = context.party
    if claim.wants == HOST and len(party.host_keys) >= MOST_HOST_KEYS:
        text = Text("{most} screens have the host's controls already. Remove one under Players.")
        raise Refusal("too_many_hosts", text.fill(most=MOST_HOST_KEYS))
    yield p.ClaimClosed(claim.number)
    yield p.KeyIssued(claim.key_hash, claim.wants)
    if claim.wants == HOST:
        return
    seat, waiting = party.seats[claim.wants], party.drinks.tabs[claim.wants].waiting(context.now)
    if waiting and seat.kind == "phoneless":  # The table's shared screens have called these already.
        yield DrinkTaken(seat.id, tuple(dict.fromkeys(asked.revision for asked in waiting)))
    yield from context.change_seat(seat, kind="phone", stand_in=False, host_key=0)
    yield from keep_the_stricter_pace(party, seat.id, claim.own_pace)
