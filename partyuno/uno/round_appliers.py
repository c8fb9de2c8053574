"""How each event changes a round. Nothing here consults a rule."""

from typing import Any

from partyuno.uno import events as e
from partyuno.uno.cards import KIND, Card, Color
from partyuno.uno.dispatch import Dispatch
from partyuno.uno.hidden_cards import Hidden
from partyuno.uno.moves import SeatId
from partyuno.uno.penalty import Penalty
from partyuno.uno.round import Round

appliers: Dispatch[Round, None] = Dispatch()


def apply_to_round(round: Round, event: e.Event) -> None:
    if applier := appliers.get(type(event)):
        applier(round, event)


def _without(seats: tuple[SeatId, ...], *gone: SeatId) -> tuple[SeatId, ...]:
    return tuple([seat for seat in seats if seat not in gone]) if seats else seats


def _add_to_count(round: Round, seat: SeatId, cards: int) -> None:
    # A real table's count may have been too low, and an undo may have taken a draw away.
    round.counts[seat] = max(0, round.counts[seat] + cards)


def _put_on_top(round: Round, card: Card, color: Color | None) -> None:
    round.top, round.color, round.after_color, round.is_opened = card, color, "play", True
    if KIND[card].makes_someone_draw:
        round.penalty_card = card


def _note_move(round: Round, player: SeatId | None = None, drawer: SeatId | None = None) -> None:
    mover = player or drawer
    if mover and mover != round.last_drawer:
        round.turn_came_back = round.turn not in (None, mover) and round.seat_after(mover) == round.turn
    round.last_player, round.last_drawer = player, drawer
    round.penalised = round.caught = ()
    if mover and mover not in round.movers[-1:]:
        round.movers = (*round.movers[-1:], mover)


@appliers.on(e.FirstCardTurned, e.TopCorrected)
def _top_set(round: Round, event: e.FirstCardTurned | e.TopCorrected) -> None:
    _put_on_top(round, event.card, event.color)


@appliers.on(e.TopUncovered)
def _top_uncovered(round: Round, event: e.TopUncovered) -> None:
    round.top, round.color = event.card, event.color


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
        # Stored parties depend on this: of several with that front, the first by name is the one.
        hand.remove(played := min(each for each in hand if round.front(each) == event.card))
        hidden.discards = [*hidden.discards, played]
        hidden.evidence = hidden.shown = None


@appliers.on(e.ColorChosen)
def _color_chosen(round: Round, event: e.ColorChosen) -> None:
    round.color, round.after_color = event.color, "play"


@appliers.on(e.ColorAsked)
def _color_asked(round: Round, event: e.ColorAsked) -> None:
    round.after_color = event.then


@appliers.on(e.SideTurned)
def _side_turned(round: Round, event: e.SideTurned) -> None:
    round.side_up, round.top, round.color = event.side, None, None
    if hidden := round.hidden:
        hidden.discards, hidden.draw_pile = hidden.discards[::-1], hidden.draw_pile[::-1]


@appliers.on(e.CardsDiscarded)
def _cards_discarded(round: Round, event: e.CardsDiscarded) -> None:
    _add_to_count(round, event.seat, -event.count)
    if event.guessed:
        round.guessed = (*_without(round.guessed, event.seat), event.seat)
    round.announced = _without(round.announced, event.seat)
    if round.called == event.seat and round.counts[event.seat] == 1:
        round.announced = (*round.announced, event.seat)


@appliers.on(e.CardsPutUnder)
def _cards_put_under(round: Round, event: e.CardsPutUnder) -> None:
    hidden = round.cards
    hidden.hands[event.seat] = [card for card in hidden.hands[event.seat] if card not in event.cards]
    hidden.discards = [*hidden.discards[:-1], *event.cards, hidden.discards[-1]]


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
    elif event.cause != "stake" or (event.count or 0) > 0:
        round.penalised = (*_without(round.penalised, event.seat), event.seat)
        if event.guessed:
            round.guessed = (*_without(round.guessed, event.seat), event.seat)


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
    waits = event.count or event.for_color
    round.penalty = Penalty(event.count, event.for_color, event.accused) if waits else None


@appliers.on(e.HandsSwapped)
def _hands_swapped(round: Round, event: e.HandsSwapped) -> None:
    def swap(held: dict[SeatId, Any]) -> None:
        held.update({seat: held[giver] for seat, giver in event.receives_from.items()})

    swap(round.counts)
    round.guessed = tuple(
        seat for seat in round.seats if event.receives_from.get(seat, seat) in round.guessed
    )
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
    round.counts[event.seat], round.guessed = event.count, _without(round.guessed, event.seat)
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
    round.turn = round.top = round.color = round.penalty = None


@appliers.on(e.BellRang)
def _bell_rang(round: Round, _: e.BellRang) -> None:
    round.bell_rang = True


@appliers.on(e.RoundEnded)
def _round_ended(round: Round, event: e.RoundEnded) -> None:
    round.ended = event
    round.turn = round.penalty = None
    round.exposed = ()


@appliers.on(e.CardsDealt)
def _cards_dealt(round: Round, event: e.CardsDealt) -> None:
    round.hidden = Hidden(dict(event.hands), event.draw_pile, [event.first])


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
    held = round.cards.hands.get(event.seat, [])
    round.cards.hands[event.seat] = event.cards + held if event.behind else held + event.cards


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
