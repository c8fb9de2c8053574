"""What the three kinds of table have in common."""

from abc import ABC, abstractmethod

from partyuno.uno import events as e
from partyuno.uno.events import Events
from partyuno.uno.moves import Move, SeatId
from partyuno.uno.refusal import Refusal
from partyuno.uno.round import Round


class Table(ABC):
    """Decides what a move causes in one round. The card effects ask it only how cards are drawn."""

    def __init__(self, round: Round) -> None:
        self.round = round

    @abstractmethod
    def decide(self, seat: SeatId, move: Move) -> Events:
        """The events that follow from this seat's move, or a `Refusal`."""

    def draw(self, seat: SeatId, count: int, cause: e.DrawCause) -> Events:
        yield e.CardsDrawn(seat, count, cause)

    def deal_in(self, seat: SeatId) -> Events:
        yield e.DealtIn(seat, self.round.joining_hand(seat))

    def deal_out(self, seat: SeatId) -> Events:
        round = self.round
        if round.turn == seat:
            if round.pending:
                yield e.PenaltySet(0)
            yield e.TurnStarted(round.seat_after(seat))
        elif round.accused == seat:
            yield e.PenaltySet(round.pending)
        yield e.DealtOut(seat)
        if len(round.seats) < 2:
            yield e.RoundEnded(winner=None)

    def skip_turn(self) -> Events:
        """The host moves play on. It costs no drink, but a waiting penalty stays with its victim."""
        round, seat = self.round, self.round.turn
        if seat is None:
            raise Refusal("no_turn", "The app doesn't know whose turn it is.")
        if penalty := round.pending:
            yield e.PenaltySet(0)
            yield from self.draw(seat, penalty, "penalty")
        yield e.TurnStarted(round.seat_after(seat))

    def settle(self) -> Events:
        """What follows from the position itself, however it came about."""
        yield from ()
