"""What the three kinds of table have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from partyuno.uno import events as e
from partyuno.uno.cards import Card
from partyuno.uno.chance import NO_LUCK, Chance
from partyuno.uno.events import Events
from partyuno.uno.moves import Move, Play, SeatId
from partyuno.uno.penalty import NO_PENALTY, Penalty
from partyuno.uno.refusal import Refusal
from partyuno.uno.round import Round
from partyuno.words.text import Term, Text


class Ending(Struct):
    """What the counts suggest for a real round's end."""

    ask: bool
    winner: SeatId | None
    most_cards: tuple[SeatId, ...]


class Table(ABC):
    """Decides what a move causes in one round. The card effects ask it only how cards move."""

    name: ClassVar[Term]
    help: ClassVar[Text]
    holds_cards: ClassVar[bool]  # The app deals them, and enforces the rules. Otherwise it hears reports.
    counts_cards: ClassVar[bool]  # The app knows the turn, the top card and everyone's count.

    def __init__(self, round: Round, chance: Chance = NO_LUCK) -> None:
        self.round = round
        self._chance = chance

    @abstractmethod
    def decide(self, seat: SeatId, move: Move) -> Events:
        """The events that follow from this seat's move, or a `Refusal`."""

    @abstractmethod
    def offers(self, seat: SeatId, step: int) -> list[Move]:
        """The moves to put in this seat's view."""

    def suggested_ending(self) -> Ending | None:
        """None where a round ends by itself."""
        return None

    def become(self, kind: e.TableKind) -> Events:
        """Carries the round on at another kind of table."""
        raise Refusal("mid_round", Text("Finish or end this round before changing to that table."))

    def draw(self, seat: SeatId, count: int, cause: e.DrawCause, card: Card | None = None) -> Events:
        yield e.CardsDrawn(seat, count, cause, card)

    def take_cards(self, seat: SeatId, count: int) -> Events:
        """For a reason outside the game. It costs no turn, and leaves a pending penalty pending."""
        yield from self.draw(seat, count, "stake")

    @abstractmethod
    def draw_penalty(
        self, seat: SeatId, penalty: Penalty, card: Card | None, said: int | None = None
    ) -> Events:
        """`said` is how many cards a real table says that drawing for a colour came to."""

    @abstractmethod
    def discard_the_rest(self, seat: SeatId, move: Play) -> Events:
        """The other cards of its colour follow the one that was just laid."""

    def turn_over(self, seat: SeatId | None = None) -> Events:
        yield e.SideTurned(1 - self.round.side_up, seat)

    def redeal(self, order: Sequence[SeatId]) -> Events:
        """Pools the hands, and deals them out one card at a time. People do that to real cards themselves."""
        yield from ()

    def deal_in(self, seat: SeatId) -> Events:
        yield e.DealtIn(seat, self.round.joining_hand(seat))

    def deal_out(self, seat: SeatId) -> Events:
        round, was_in = self.round, seat in self.round.seats
        yield from self._go_on_without(seat)
        yield e.DealtOut(seat)
        if len(round.seats if was_in else round.circle) < 2:
            yield e.RoundEnded(winner=None)

    def knock_out(self, seat: SeatId) -> Events:
        yield from self._go_on_without(seat)
        yield e.KnockedOut(seat, self.round.counts[seat])

    def skip_turn(self) -> Events:
        """The host moves play on. It costs no drink, but a waiting penalty stays with its victim."""
        round, seat = self.round, self.round.turn
        if seat is None:
            raise Refusal("no_turn", Text("The app doesn't know whose turn it is."))
        if penalty := round.penalty:
            yield NO_PENALTY
            yield from self.draw_penalty(seat, penalty, round.penalty_card)
        yield e.TurnStarted(round.seat_after(seat))

    def follow_position(self) -> Events:
        """What follows from the position itself, however it came about."""
        yield from ()

    def _go_on_without(self, seat: SeatId) -> Events:
        """A penalty or a Roulette that waits for them lapses, and so does a challenge to or from them."""
        round = self.round
        if round.turn == seat:
            if round.penalty:
                yield NO_PENALTY
            if round.after_color != "play":
                yield e.ColorAsked(then="play")
            if len(round.seats) > 1:
                yield e.TurnStarted(round.seat_after(seat))
        elif round.penalty and round.accused == seat:
            yield replace(round.penalty, accused=None).set()
