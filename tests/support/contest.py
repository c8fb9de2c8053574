"""A bot against three players who play at random."""

from random import Random

from partyuno.party import bots
from partyuno.party.commands.types import StartRound
from partyuno.party.gate import decide
from partyuno.party.state.apply import apply
from partyuno.party.state.draft import Draft
from partyuno.party.state.events import SeatTaken
from partyuno.party.state.party import Party
from partyuno.party.state.seats import Rank, Seat, Sender
from partyuno.party.views.own import OwnViews
from partyuno.party.views.public import public_view
from partyuno.uno import moves as m
from partyuno.uno.chance import Chance


def share_won_by_a_bot(rounds):
    """The others play a random card whenever they can and are never caught, so only judgement differs."""
    random = Random(0)
    draft = Draft(Party(), 0)
    apply(draft, (SeatTaken(Seat(name, name, look)) for look, name in enumerate(["bot", "a", "b", "c"])))
    party, chance = draft.finish(), Chance(random)
    for _ in range(rounds):
        party = decide(party, Sender(rank=Rank.HOST), StartRound(), 0, chance).party
        while party.playing:
            own = OwnViews(party, 0).you(party.playing.turn)
            if own.seat == "bot":
                move = bots.next_move(public_view(party, 0), own, lambda _: chance).move
            else:
                move = random.choice([move for move in own.moves if isinstance(move, m.Play)] or own.moves)
            party = decide(party, Sender(own.seat), move, 0, chance).party
    return party.game.wins()["bot"] / rounds
