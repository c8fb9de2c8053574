"""Who is there to drink, and who has a drink to give."""

from partyuno.drinks.overlay import Company
from partyuno.party.state.party import Party, Pick
from partyuno.party.state.seats import Sender
from partyuno.uno.moves import SeatId


def company(party: Party) -> Company:
    round, seats = party.playing, party.seats.values()
    bots_play = party.traits.holds_cards
    return Company(
        circle=round.seats if round else party.players(),
        abstaining=frozenset(
            seat.id for seat in seats if (bots_play and seat.is_automatic) or seat.kind == "bot"
        ),
        phoneless=frozenset(seat.id for seat in seats if seat.kind == "phoneless"),
        tabs=party.tabs,
    )


def picks_for(party: Party, sender: Sender) -> list[Pick]:
    """Your own, and those of seats that have no phone to make them on."""
    return [
        pick
        for pick in party.picks
        if pick.drink.about == sender.seat
        or (sender.id and party.seats[pick.drink.about].kind == "phoneless")
    ]


def pick_targets(party: Party, pick: Pick) -> list[SeatId]:
    return company(party).pickable_by(pick.drink.about)
