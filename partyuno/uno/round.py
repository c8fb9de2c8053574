"""A round's state, and what can be read from it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from partyuno.uno import events as e
from partyuno.uno.cards import Card, Color
from partyuno.uno.decks.deck import Deck, PhysicalCard, Side, card_on
from partyuno.uno.hidden_cards import Hidden
from partyuno.uno.house_rules import HouseRules
from partyuno.uno.moves import SeatId
from partyuno.uno.penalty import Penalty
from partyuno.uno.refusal import Refusal, quoted
from partyuno.words.text import Text


class Round(Struct):
    table: e.TableKind
    house_rules: HouseRules
    circle: tuple[SeatId, ...]  # Clockwise.
    seats: tuple[SeatId, ...]  # Those of them who are still in.
    dealer: SeatId
    counts: dict[SeatId, int]
    teams: e.Teams = ()  # As dealt. A leaver's partner plays on alone.
    turn: SeatId | None = None
    clockwise: bool = True
    side_up: int = 0  # Of the deck's sides.
    is_opened: bool = False  # A card has been on top.
    top: Card | None = None  # A real table has to be told it again after a Flip.
    color: Color | None = None
    after_color: e.AfterColor = "play"
    penalty: Penalty | None = None
    penalty_card: Card | None = None  # The last one on the pile, which a deflection may have covered.
    has_drawn: bool = False
    called: SeatId | None = None  # On this turn, before their card.
    announced: tuple[SeatId, ...] = ()  # Those whose UNO call still stands.
    exposed: tuple[SeatId, ...] = ()
    knocked_out: dict[SeatId, int] = {}  # With the count that they went out on.
    left_with: dict[SeatId, int] = {}
    bell_rang: bool = False
    estimated: bool = False  # Its counts.
    guessed: tuple[SeatId, ...] = ()  # Those whose counts hold a number of cards that nobody said.
    ended: e.RoundEnded | None = None
    hidden: Hidden | None = None
    # What happened since the last move. A real table needs it to make sense of the next report.
    last_player: SeatId | None = None
    last_drawer: SeatId | None = None
    penalised: tuple[SeatId, ...] = ()
    caught: tuple[SeatId, ...] = ()
    movers: tuple[SeatId, ...] = ()  # The last two seats to move since play last turned around.
    turn_came_back: bool = False  # The last of them sits before the seat that was on turn.

    @classmethod
    def started(cls, event: e.RoundStarted) -> "Round":
        seats = tuple(event.counts)
        return cls(
            event.table, event.house_rules, seats, seats, event.dealer, dict(event.counts), event.teams
        )

    def copy(self) -> "Round":
        twin = replace(self)
        twin.counts = self.counts.copy()
        if self.hidden:
            twin.hidden = replace(self.hidden)
            twin.hidden.hands = self.hidden.hands.copy()
        return twin

    @property
    def cards(self) -> Hidden:
        assert self.hidden, "only a digital round knows where the cards are"
        return self.hidden

    @property
    def deck(self) -> Deck:
        return self.house_rules.box

    @property
    def side(self) -> Side:
        return self.deck.sides[self.side_up]

    @property
    def pending(self) -> int:
        return self.penalty.count if self.penalty else 0

    @property
    def accused(self) -> SeatId | None:
        return self.penalty.accused if self.penalty else None

    def front(self, physical: PhysicalCard) -> Card:
        return card_on(self.side_up, physical)

    def back(self, physical: PhysicalCard) -> Card:
        return card_on(1 - self.side_up, physical)

    def hand(self, seat: SeatId) -> list[Card]:
        """As its holder sees it, with the latest card last."""
        held = self.cards.hands.get(seat, [])
        return list(map(self.front, held)) if len(self.deck.sides) > 1 else held

    @property
    def most_for_uno(self) -> int:
        """The biggest hand that one play can take down to one card."""
        return 3 if self.house_rules.pairs else 2

    @property
    def cards_held(self) -> dict[SeatId, int]:
        """Whoever is out keeps the count that they went out on."""
        if not self.knocked_out:
            return self.counts
        return {seat: self.knocked_out.get(seat) or self.counts.get(seat, 0) for seat in self.circle}

    def seat_after(self, seat: SeatId) -> SeatId:
        return self._next_in(seat, 1 if self.clockwise else -1)

    def seat_before(self, seat: SeatId) -> SeatId:
        return self._next_in(seat, -1 if self.clockwise else 1)

    def in_turn_from(self, first: SeatId) -> list[SeatId]:
        """Everyone who is still in, in the order of play."""
        seats = [first]
        while len(seats) < len(self.seats):
            seats.append(self.seat_after(seats[-1]))
        return seats

    def _next_in(self, seat: SeatId, step: int) -> SeatId:
        neighbour = self.circle[(self.circle.index(seat) + step) % len(self.circle)]
        return self._next_in(neighbour, step) if neighbour in self.knocked_out else neighbour

    def over_the_limit(self) -> list[SeatId]:
        """A last card's penalty puts nobody out."""
        limit = self.house_rules.hand_limit
        if not limit or 0 in self.counts.values() or self.are_one_team(self.seats):
            return []
        return [seat for seat in self.seats if self.counts[seat] > limit]

    def partner_of(self, seat: SeatId | None) -> SeatId | None:
        team = next((team for team in self.teams if seat in team), ())
        return next((other for other in team if other != seat and other in self.circle), None)

    def are_one_team(self, seats: Sequence[SeatId]) -> bool:
        return set(seats) <= {seats[0], self.partner_of(seats[0])}

    def others(self, seat: SeatId) -> tuple[SeatId, ...]:
        return tuple([other for other in self.seats if other != seat])

    def has_called_uno(self, seat: SeatId) -> bool:
        if self.called == seat and self.hidden:  # It was allowed, perhaps before a Discard All.
            return seat in self.announced
        most = self.most_for_uno if self.called == seat else 1
        return seat in self.announced and 1 <= self.counts.get(seat, 0) <= most

    def joining_hand(self, seat: SeatId) -> int:
        """Sitting out and coming back is no way to be rid of a big hand."""
        return max(self.house_rules.hand_size, self.left_with.get(seat, 0))

    def holding_most(self, winner: SeatId | None) -> tuple[SeatId, ...]:
        losers = {
            seat: self.cards_held[seat]
            for seat in self.circle
            if seat not in (winner, self.partner_of(winner))
        }
        most = max(losers.values(), default=0)
        return tuple(seat for seat, count in losers.items() if count == most)

    @property
    def went_out(self) -> SeatId | None:
        """Whoever is counted as having no cards."""
        return next((seat for seat, count in self.counts.items() if count == 0), None)

    @property
    def is_decided(self) -> bool:
        """Whether a leader has won."""
        return self.bell_rang or 0 in self.counts.values() or self.are_one_team(self.seats)

    def leader(self) -> SeatId | None:
        """Nobody while rivals tie. Of the last team left, its first player."""
        if 0 not in self.counts.values() and self.are_one_team(self.seats):
            return self.seats[0]
        fewest = min(self.counts.values())
        leaders = [seat for seat in self.seats if self.counts[seat] == fewest]
        return leaders[0] if self.are_one_team(leaders) else None

    def check_seat(self, seat: SeatId) -> None:
        if seat in self.knocked_out:
            raise Refusal("knocked_out", Text("{name} is out of this round."), seat)
        if seat not in self.counts:
            raise Refusal("unknown_seat", Text("No player {seat} is in this round.", seat=quoted(seat)))
