"""Which seats can be asked to drink, and which are being asked something now."""

from collections.abc import Container, Iterator

from partyuno.drinks.causes import VOTES
from partyuno.drinks.payers import Payers
from partyuno.drinks.prompts import Prompt
from partyuno.party.state.party import Party
from partyuno.party.state.seats import Sender
from partyuno.uno.moves import SeatId


def payers_at(party: Party, online: Container[SeatId] | None = None) -> Payers:
    round, seats = party.playing, party.seats.values()
    bots_play = party.traits.holds_cards
    not_drinking = (seat.id for seat in seats if not seat.is_there_to_drink(bots_play))
    return Payers(
        circle=round.circle if round else party.players(),
        abstaining=frozenset([*not_drinking, *party.people.departed]),
        phoneless=frozenset(seat.id for seat in seats if seat.kind == "phoneless"),
        away=frozenset(seat.id for seat in seats if online is not None and seat.id not in online),
        may_draw=round.seats if round and not round.went_out else (),
    )


def prompts_for(party: Party, sender: Sender) -> Iterator[tuple[Prompt, SeatId]]:
    """Each with the seat that it waits for: your own, or one that has no phone to answer on."""
    for prompt in party.drinks.prompts:
        if prompt.at_the_table:
            continue
        for seat in prompt.waiting_for:
            if seat == sender.seat or (sender.id and party.seats[seat].kind == "phoneless"):
                yield prompt, seat
        # A phone that was away when a vote opened isn't waited for, but may vote while it lasts.
        is_late = prompt.kind in VOTES and sender.seat not in prompt.seats
        if is_late and sender.seat and sender.seat in payers_at(party).with_phones():
            yield prompt, sender.seat


def targets(party: Party, prompt: Prompt, seat: SeatId) -> list[str]:
    drinkers = payers_at(party)
    found = prompt.form.targets(drinkers, seat)
    return drinkers.able_to_take(prompt.drink, found) if prompt.kind == "chosen" else found
