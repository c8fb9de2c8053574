"""A new device asks for a seat that is already at the table, or for the host's controls."""

from partyuno.drinks.events import DrinkTaken, OwnPaceAsked, OwnRecordCleared
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.commands.hosts import NO_CONTROLS, revoke
from partyuno.party.commands.seating import keep_the_stricter_pace
from partyuno.party.commands.without_host import once_agreed, require_host_or_deputy
from partyuno.party.state import events as p
from partyuno.party.state.proposals import to_let_in
from partyuno.party.state.seats import HOST, Claim, Rank, Seat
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
    in_use = {claim.number for claim in party.people.claims}
    number = next(number for number in context.chance.shuffled(range(10, 100)) if number not in in_use)
    claim = Claim(command.key_hash, command.wants, number, command.own_pace, command.host_key_hash)
    yield p.ClaimMade(claim)
    # A browser that holds a host's key needs nobody's leave to take that host's seat back.
    if context.sender.is_trusted and claim.wants != HOST and party.seats[claim.wants].host:
        yield from _let_in(context, claim, is_own=True)


@handlers.on(c.WithdrawClaim)
def _withdraw_claim(context: Context, command: c.WithdrawClaim) -> Events:
    if claim := context.party.people.claim(command.key_hash):
        yield p.ClaimClosed(claim.number)


@handlers.on(c.AnswerClaim)
def _answer_claim(context: Context, command: c.AnswerClaim) -> Events:
    require_host_or_deputy(context)
    claim = next((claim for claim in context.party.people.claims if claim.number == command.claim), None)
    if claim is None:
        raise Refusal("unknown_claim", Text("That request has already been answered."))
    if command.approve:
        yield from once_agreed(context, to_let_in(claim), _let_in(context, claim))
    else:
        require_host_or_deputy(context, to_let_in(claim))
        yield p.ClaimClosed(claim.number)


def _let_in(context: Context, claim: Claim, is_own: bool = False) -> Events:
    party, sender = context.party, context.sender
    if claim.wants == HOST and len(party.people.host_keys) >= MOST_HOST_KEYS:
        text = Text("{most} screens have the host's controls already. Remove one under Players.")
        raise Refusal("too_many_hosts", text.fill(most=MOST_HOST_KEYS))
    if claim.wants != HOST and claim.wants in context.presence and claim.wants != sender.seat:
        context.require_trust()
    yield p.ClaimClosed(claim.number)
    if claim.wants == HOST:
        yield p.KeyIssued(claim.key_hash, HOST, acting=not sender.is_trusted, made_by=sender.key_hash)
        return
    yield p.KeyIssued(claim.key_hash, claim.wants)
    seat, waiting = party.seats[claim.wants], party.drinks.tabs[claim.wants].waiting(context.now)
    if waiting and seat.kind == "phoneless":  # The table's shared screens have called these already.
        yield DrinkTaken(seat.id, tuple(dict.fromkeys(asked.revision for asked in waiting)))
    if is_own:
        yield from context.change_seat(seat, **NO_CONTROLS | {"host": True, "host_key": sender.host_key})
    elif seat.host:
        yield from _move_the_controls(context, seat, claim)
    yield from context.change_seat(party.seats[seat.id], kind="phone", stand_in=False)
    if not sender.is_trusted:
        yield OwnRecordCleared(seat.id)
    yield from keep_the_stricter_pace(party, seat.id, claim.own_pace)
    if claim.own_pace != "no_alcohol":
        yield OwnPaceAsked(seat.id)


def _move_the_controls(context: Context, seat: Seat, claim: Claim) -> Events:
    """A host's key moves with its seat only if someone of its rank agrees. Otherwise it can take all back."""
    people, sender = context.party.people, context.sender
    old_key = people.key_numbered(seat.host_key)
    if not (old_key and claim.host_key_hash and sender.is_trusted and sender.rank >= people.rank_of(seat)):
        is_acting = not sender.is_trusted or people.rank_of(seat) is Rank.ACTING_HOST
        made_by = seat.made_by if sender.seat == seat.id else sender.key_hash
        yield from context.change_seat(seat, host_key=0, acting=is_acting, made_by=made_by)
        return
    yield p.KeyIssued(claim.host_key_hash, HOST, in_place_of=old_key)
    yield from context.change_seat(seat, host_key=people.host_keys[claim.host_key_hash].number)
    if old_key not in context.presence:  # A dashboard that is open in the old browser keeps its controls.
        yield from revoke(context, old_key, moved=True)
