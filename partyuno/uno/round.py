"""A round's state, and how each event changes it. Nothing here consults a rule."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from partyuno.uno import events as e
from partyuno.uno.cards import KIND, Card, Color
from partyuno.uno.dispatch import Dispatch
from partyuno.uno.house_rules import HouseRules
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal, quoted
from partyuno.words.text import Text


class Hidden(Struct):
    """Its lists are replaced, never changed, so that copies can share them."""

    hands: dict[SeatId, list[Card]]
    draw_pile: list[Card]
    discards: list[Card]  # Oldest first; the last is the top card.
    evidence: e.EvidenceKept | None = None
    shown: e.EvidenceShown | None = None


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
    top: Card | None = None
    color: Color | None = None
    pending: int = 0
    penalty_card: Card | None = None  # The last one on the pile, which a deflection may have covered.
    accused: SeatId | None = None
    has_drawn: bool = False
    called: SeatId | None = None  # On this turn, before their card.
    announced: tuple[SeatId, ...] = ()  # Those whose UNO call still stands.
    exposed: tuple[SeatId, ...] = ()
    knocked_out: dict[SeatId, int] = {}  # With the count that they went out on.
    left_with: dict[SeatId, int] = {}
    bell_rang: bool = False
    estimated: bool = False  # Its counts.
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

    def apply(self, event: e.Event) -> None:
        if applier := appliers.get(type(event)):
            applier(self, event)

    @property
    def cards(self) -> Hidden:
        assert self.hidden, "only a digital round knows where the cards are"
        return self.hidden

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

    def _next_in(self, seat: SeatId, step: int) -> SeatId:
        neighbour = self.circle[(self.circle.index(seat) + step) % len(self.circle)]
        return self._next_in(neighbour, step) if neighbour in self.knocked_out else neighbour

    def over_the_limit(self) -> list[SeatId]:
        """A last card's penalty puts nobody out."""
        limit = self.house_rules.hand_limit
        if not limit or 0 in self.counts.values() or self.are_one_side(self.seats):
            return []
        return [seat for seat in self.seats if self.counts[seat] > limit]

    def partner_of(self, seat: SeatId | None) -> SeatId | None:
        team = next((team for team in self.teams if seat in team), ())
        return next((other for other in team if other != seat and other in self.circle), None)

    def are_one_side(self, seats: Sequence[SeatId]) -> bool:
        return set(seats) <= {seats[0], self.partner_of(seats[0])}

    def others(self, seat: SeatId) -> tuple[SeatId, ...]:
        return _without(self.seats, seat)

    def has_called_uno(self, seat: SeatId) -> bool:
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
        return self.bell_rang or 0 in self.counts.values() or self.are_one_side(self.seats)

    def leader(self) -> SeatId | None:
        """Nobody while rivals tie. Of the last team left, its first player."""
        if 0 not in self.counts.values() and self.are_one_side(self.seats):
            return self.seats[0]
        fewest = min(self.counts.values())
        leaders = [seat for seat in self.seats if self.counts[seat] == fewest]
        return leaders[0] if self.are_one_side(leaders) else None

    def check_seat(self, seat: SeatId) -> None:
        if seat in self.knocked_out:
            raise Refusal("knocked_out", Text("{name} is out of this round."), seat)
        if seat not in self.counts:
            raise Refusal("unknown_seat", Text("No player {seat} is in this round.", seat=quoted(seat)))


NOTHING_TO_APPLY = (
    *(e.RoundStarted, e.WinnerCorrected),  # These two are for whoever keeps the rounds.
    *(e.DealerDrawn, e.CardSpotted, e.IdenticalPlayed, e.JumpedIn, e.TurnLost, e.ChallengeLost),
)

appliers: Dispatch[Round, None] = Dispatch()


def _without(seats: tuple[SeatId, ...], *gone: SeatId) -> tuple[SeatId, ...]:
    return tuple([seat for seat in seats if seat not in gone]) if seats else seats


def _add_to_count(round: Round, seat: SeatId, cards: int) -> None:
    # A real table's count may have been too low, and an undo may have taken a draw away.
    round.counts[seat] = max(0, round.counts[seat] + cards)


def _put_on_top(round: Round, card: Card, color: Color | None) -> None:
    round.top, round.color = card, color
    if KIND[card].penalty:
        round.penalty_card = card


def _note_move(round: Round, player: SeatId | None = None, drawer: SeatId | None = None) -> None:
    mover = player or drawer
    if mover and mover != round.last_drawer:
        round.turn_came_back = round.turn not in (None, mover) and round.seat_after(mover) == round.turn
    round.last_player, round.last_drawer = player, drawer
    round.penalised = round.caught = ()
    if mover and mover not in round.movers[-1:]:
        round.movers = (*round.movers[-1:], mover)


@appliers.on(e.CardFlipped, e.TopCorrected)
def _top_set(round: Round, event: e.CardFlipped | e.TopCorrected) -> None:
    _put_on_top(round, event.card, event.color)


@appliers.on(e.CardPlayed)
def _card_played(round: Round, event: e.CardPlayed) -> None:
    _put_on_top(round, event.card, event.color)
    _add_to_count(round, event.seat, -1)
    _note_move(round, player=event.seat)
    if round.counts[event.seat] != 1:
        round.announced = _without(round.announced, event.seat)
    elif event.paired_with and round.called == event.seat:  # The first card had seemed to end the call.
        round.announced = (*round.announced, event.seat)
    if hidden := round.hidden:
        hand = hidden.hands[event.seat] = hidden.hands[event.seat].copy()
        hand.remove(event.card)
        hidden.discards = [*hidden.discards, event.card]
        hidden.evidence = hidden.shown = None


@appliers.on(e.ColorChosen)
def _color_chosen(round: Round, event: e.ColorChosen) -> None:
    round.color = event.color


@appliers.on(e.CardsDrawn)
def _cards_drawn(round: Round, event: e.CardsDrawn) -> None:
    if event.count:
        _add_to_count(round, event.seat, event.count)
        round.exposed = _without(round.exposed, event.seat)
        round.announced = _without(round.announced, event.seat)
        if round.called == event.seat:
            round.called = None
    if event.cause == "no_match":
        round.has_drawn = True
        _note_move(round, drawer=event.seat)
    else:
        round.penalised = (*_without(round.penalised, event.seat), event.seat)


@appliers.on(e.PenaltyConfirmed)
def _penalty_confirmed(round: Round, event: e.PenaltyConfirmed) -> None:
    if event.seat == round.turn:  # Their next draw may be a real one.
        round.penalised = _without(round.penalised, event.seat)


@appliers.on(e.Passed)
def _passed(round: Round, _: e.Passed) -> None:
    _note_move(round)


@appliers.on(e.TurnStarted, e.TurnCorrected)
def _turn_set(round: Round, event: e.TurnStarted | e.TurnCorrected) -> None:
    round.turn, round.has_drawn = event.seat, False
    if not (isinstance(event, e.TurnStarted) and event.resumed and round.called == event.seat):
        round.called = None


@appliers.on(e.DirectionChanged)
def _direction_changed(round: Round, event: e.DirectionChanged) -> None:
    round.clockwise, round.movers, round.turn_came_back = event.clockwise, round.movers[-1:], False


@appliers.on(e.PenaltySet)
def _penalty_set(round: Round, event: e.PenaltySet) -> None:
    round.pending, round.accused = event.count, event.accused


@appliers.on(e.HandsSwapped)
def _hands_swapped(round: Round, event: e.HandsSwapped) -> None:
    def swap(held: dict[SeatId, Any]) -> None:
        held.update({seat: held[giver] for seat, giver in event.receives_from.items()})

    swap(round.counts)
    round.announced = _without(round.announced, *event.receives_from)
    if round.hidden:
        swap(round.hidden.hands)


@appliers.on(e.HandsShuffled)
def _hands_shuffled(round: Round, event: e.HandsShuffled) -> None:
    round.counts.update(event.counts)
    round.announced = ()


@appliers.on(e.UnoCalled)
def _uno_called(round: Round, event: e.UnoCalled) -> None:
    round.announced = (*_without(round.announced, event.seat), event.seat)
    if event.seat in round.exposed:
        round.exposed = _without(round.exposed, event.seat)
    else:
        round.called = event.seat


@appliers.on(e.Exposed)
def _exposed(round: Round, event: e.Exposed) -> None:
    round.exposed, round.announced = event.seats, _without(round.announced, *event.seats)


@appliers.on(e.ExposureEnded)
def _exposure_ended(round: Round, _: e.ExposureEnded) -> None:
    round.exposed = ()


@appliers.on(e.UnoMissed)
def _uno_missed(round: Round, event: e.UnoMissed) -> None:
    round.exposed = _without(round.exposed, event.seat)
    round.caught = (*_without(round.caught, event.seat), event.seat)


@appliers.on(e.DealtIn)
def _dealt_in(round: Round, event: e.DealtIn) -> None:
    round.circle += (event.seat,)
    round.seats += (event.seat,)
    round.counts[event.seat] = event.count


@appliers.on(e.DealtOut)
def _dealt_out(round: Round, event: e.DealtOut) -> None:
    if round.dealer == event.seat:  # So that the seat on the dealer's left stays the same.
        round.dealer = round.circle[round.circle.index(event.seat) - 1]
    round.left_with = round.left_with | {event.seat: round.cards_held[event.seat]}
    round.circle = _without(round.circle, event.seat)
    round.knocked_out = {seat: count for seat, count in round.knocked_out.items() if seat != event.seat}
    _take_out(round, event.seat)


@appliers.on(e.KnockedOut)
def _knocked_out(round: Round, event: e.KnockedOut) -> None:
    if event.count is not None:
        round.knocked_out = round.knocked_out | {event.seat: event.count}
        _take_out(round, event.seat)


def _take_out(round: Round, seat: SeatId) -> None:
    round.seats, round.exposed, round.movers = _without(round.seats, seat), _without(round.exposed, seat), ()
    round.counts.pop(seat, None)


@appliers.on(e.Reseated)
def _reseated(round: Round, event: e.Reseated) -> None:
    round.circle, round.seats = event.seats, _without(event.seats, *round.knocked_out)


@appliers.on(e.CountCorrected)
def _count_corrected(round: Round, event: e.CountCorrected) -> None:
    round.counts[event.seat] = event.count
    if event.count > 2:
        round.announced = _without(round.announced, event.seat)


@appliers.on(e.DealerCorrected)
def _dealer_corrected(round: Round, event: e.DealerCorrected) -> None:
    round.dealer = event.seat


@appliers.on(e.CountsEstimated)
def _counts_estimated(round: Round, _: e.CountsEstimated) -> None:
    round.estimated = True


@appliers.on(e.TrackingStopped)
def _tracking_stopped(round: Round, _: e.TrackingStopped) -> None:
    round.table = "moments"
    round.turn = round.top = round.color = round.accused = None
    round.pending = 0


@appliers.on(e.BellRang)
def _bell_rang(round: Round, _: e.BellRang) -> None:
    round.bell_rang = True


@appliers.on(e.RoundEnded)
def _round_ended(round: Round, event: e.RoundEnded) -> None:
    round.ended = event
    round.turn = round.accused = None
    round.pending, round.exposed = 0, ()


@appliers.on(e.CardsDealt)
def _cards_dealt(round: Round, event: e.CardsDealt) -> None:
    round.hidden = Hidden(dict(event.hands), event.draw_pile, [event.flipped])


@appliers.on(e.HandsRedealt)
def _hands_redealt(round: Round, event: e.HandsRedealt) -> None:
    round.cards.hands.update(event.hands)


@appliers.on(e.DiscardsRecycled)
def _discards_recycled(round: Round, event: e.DiscardsRecycled) -> None:
    round.cards.draw_pile = round.cards.draw_pile + event.cards
    round.cards.discards = round.cards.discards[-1:]


@appliers.on(e.CardsTaken)
def _cards_taken(round: Round, event: e.CardsTaken) -> None:
    round.cards.draw_pile = round.cards.draw_pile[len(event.cards) :]
    round.cards.hands[event.seat] = round.cards.hands.get(event.seat, []) + event.cards


@appliers.on(e.HandReturned)
def _hand_returned(round: Round, event: e.HandReturned) -> None:
    del round.cards.hands[event.seat]
    round.cards.draw_pile = event.draw_pile


@appliers.on(e.EvidenceKept)
def _evidence_kept(round: Round, event: e.EvidenceKept) -> None:
    round.cards.evidence = event


@appliers.on(e.EvidenceShown)
def _evidence_shown(round: Round, event: e.EvidenceShown) -> None:
    round.cards.shown = event
