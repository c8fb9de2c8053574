"""What each card does. The digital and the tracked table share all of it."""

from partyuno.uno import events as e
from partyuno.uno.cards import DRAW4, FACE, PENALTY, PRINTED_COLOR, Card, Color, named_color
from partyuno.uno.events import Events
from partyuno.uno.moves import Play, SeatId
from partyuno.uno.refusal import Refusal
from partyuno.uno.round import Round
from partyuno.uno.table import Table


def flip(table: Table, card: Card, color: Color | None = None) -> Events:
    round = table.round
    yield e.CardFlipped(card, PRINTED_COLOR[card] or color)
    if FACE[card] == "reverse":
        yield e.DirectionChanged(clockwise=False)
    first = round.seat_after(round.dealer)
    if FACE[card] == "skip":
        yield from lose_turn(round, first, "skip")
    elif FACE[card] == "draw2":
        yield from table.draw(first, 2, "penalty")
        yield from lose_turn(round, first, "draw2")
    else:
        yield e.TurnStarted(first)


def needs_target(round: Round, seat: SeatId, card: Card) -> bool:
    return round.house_rules.seven_zero and FACE[card] == "7" and round.counts[seat] > 1


def lay(round: Round, seat: SeatId, move: Play, jumping_in: bool) -> Events:
    """The card lands on the pile."""
    color = PRINTED_COLOR[move.card] or named_color(move.color)
    if needs_target(round, seat, move.card) and (move.target == seat or move.target not in round.seats):
        raise Refusal("needs_target", "A 7 swaps hands. Pick another player to swap with.")
    identical = move.card == round.top
    yield e.CardPlayed(seat, move.card, color)
    if jumping_in:
        yield e.JumpedIn(seat)
    if identical:
        yield e.IdenticalPlayed(seat)


def take_effect(table: Table, seat: SeatId, move: Play) -> Events:
    """The card that `seat` just laid does what it does, and the turn moves on."""
    round, face = table.round, FACE[move.card]
    if face == "reverse":
        yield e.DirectionChanged(not round.clockwise)
    following = round.seat_after(seat)
    penalty = round.pending + PENALTY.get(face, 0)

    if round.counts[seat] == 0:
        yield from _last_card(table, following, penalty)
    elif penalty:
        yield from _penalise(table, seat, following, penalty)
    elif face == "skip":
        yield from lose_turn(round, following, "skip")
    elif face == "reverse" and len(round.seats) == 2:
        yield from lose_turn(round, following, "reverse")
    else:
        if round.house_rules.seven_zero:
            yield from _swap_hands(round, seat, move)
        yield e.TurnStarted(following)


def lose_turn(round: Round, victim: SeatId, cause: e.LossCause) -> Events:
    yield e.TurnLost(victim, cause)
    yield e.TurnStarted(round.seat_after(victim))


def take_penalty(table: Table, victim: SeatId, count: int, cause: e.LossCause | None = None) -> Events:
    round = table.round
    if round.pending:
        yield e.PenaltySet(0)
    yield from table.draw(victim, count, "penalty")
    yield from lose_turn(round, victim, cause or _penalty_cause(round, count))


def settle_challenge(table: Table, challenger: SeatId, accused: SeatId, bluffed: bool) -> Events:
    penalty = PENALTY["draw4"]
    yield e.ChallengeLost(accused if bluffed else challenger, bluffed)
    if bluffed:
        yield e.PenaltySet(0)
        yield from table.draw(accused, penalty, "penalty")
        yield e.TurnStarted(challenger)
    else:
        yield from take_penalty(table, challenger, penalty + 2, "challenge")


def catch(table: Table, catcher: SeatId, target: SeatId) -> Events:
    yield e.UnoMissed(target, catcher if catcher != target else None)
    if table.round.house_rules.uno_penalty:
        yield from table.draw(target, table.round.house_rules.uno_penalty, "uno_missed")


def _last_card(table: Table, following: SeatId, penalty: int) -> Events:
    if table.round.pending:
        yield e.PenaltySet(0)
    if penalty:
        yield from table.draw(following, penalty, "penalty")
    # A real table's count may be wrong, so play has to be able to go on.
    yield e.TurnStarted(following)


def _penalise(table: Table, seat: SeatId, victim: SeatId, penalty: int) -> Events:
    round, house_rules = table.round, table.round.house_rules
    challengeable = round.top == DRAW4 and house_rules.draw4 == "challenge" and not round.pending
    if challengeable or house_rules.stacking != "off" or house_rules.deflect:
        yield e.PenaltySet(penalty, accused=seat if challengeable else None)
        yield e.TurnStarted(victim)
    else:
        yield from take_penalty(table, victim, penalty)


def _penalty_cause(round: Round, count: int) -> e.LossCause:
    if round.top is None or count != PENALTY.get(FACE[round.top]):
        return "stack"
    return "draw4" if round.top == DRAW4 else "draw2"


def _swap_hands(round: Round, seat: SeatId, move: Play) -> Events:
    if FACE[move.card] == "7" and move.target:
        yield e.HandsSwapped(seat, {seat: move.target, move.target: seat})
    elif FACE[move.card] == "0":
        yield e.HandsSwapped(seat, {round.seat_after(giver): giver for giver in round.seats})
