"""What the two kinds of real table share: people report what happened, and are believed."""

from collections.abc import Callable

from partyuno.uno import events as e
from partyuno.uno import moves as m
from partyuno.uno.cards import Card
from partyuno.uno.events import Events
from partyuno.uno.moves import SeatId
from partyuno.uno.penalty import Penalty
from partyuno.uno.refusal import Refusal, quoted
from partyuno.uno.table import Table
from partyuno.words.text import Text

MOST_CARDS = 200
USUAL_DRAW_FOR_A_COLOR = 4

REPORTABLE: dict[str, Callable[[SeatId], e.Event]] = {
    "no_match": lambda seat: e.CardsDrawn(seat, None, "no_match"),
    "turn_lost": lambda seat: e.TurnLost(seat, "reported"),
    "identical_played": e.IdenticalPlayed,
    "uno_missed": lambda seat: e.UnoMissed(seat, None),
    "penalty_drawn": lambda seat: e.CardsDrawn(seat, None, "penalty"),
    "uno_called": e.UnoCalled,
    "challenge_lost": lambda seat: e.ChallengeLost(seat, None),
    "jumped_in": e.JumpedIn,
    "hands_swapped": lambda seat: e.HandsSwapped(seat, {}),
    "knocked_out": lambda seat: e.KnockedOut(seat, None),
}


class RealTable(Table):
    holds_cards = False

    def draw_penalty(
        self, seat: SeatId, penalty: Penalty, card: Card | None, said: int | None = None
    ) -> Events:
        if not penalty.for_color:
            yield e.CardsDrawn(seat, penalty.count, "penalty", card)
        elif said is None:
            yield e.CardsDrawn(seat, USUAL_DRAW_FOR_A_COLOR + penalty.count, "penalty", card, guessed=True)
        else:
            yield e.CardsDrawn(seat, checked_count(said), "penalty", card)

    def discard_the_rest(self, seat: SeatId, move: m.Play) -> Events:
        left = self.round.counts[seat]
        if move.count is None:  # A guess never empties a hand.
            yield e.CardsDiscarded(seat, left // len(self.round.side.colors), guessed=left > 0)
        else:
            yield e.CardsDiscarded(seat, checked_count(move.count))

    def report_moment(self, seat: SeatId, moment: str) -> Events:
        if moment not in REPORTABLE:
            fault = Text("{moment} can't be reported as a moment.", moment=quoted(moment))
            raise Refusal("not_reportable", fault)
        self.round.check_seat(seat)
        yield REPORTABLE[moment](seat)

    def end(self, move: m.RoundOver) -> Events:
        for seat in (move.winner, *(seat for seat in move.most_cards if seat not in self.round.knocked_out)):
            self.round.check_seat(seat)
        if move.winner in move.most_cards:
            raise Refusal(
                "winner_holds_most", Text("{name} can't both win and hold the most cards."), move.winner
            )
        partner = self.round.partner_of(move.winner)
        most_cards = tuple(seat for seat in dict.fromkeys(move.most_cards) if seat != partner)
        yield e.RoundEnded(move.winner, most_cards, partner)


def checked_count(count: int) -> int:
    if not 0 <= count <= MOST_CARDS:
        raise Refusal("bad_count", Text("A count of cards runs from 0 to {most}.", most=MOST_CARDS))
    return count
