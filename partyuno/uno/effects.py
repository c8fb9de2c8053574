"""What each card does. The digital and the tracked table share all of it."""

from collections.abc import Callable
from typing import get_args

from partyuno.uno import events as e
from partyuno.uno.cards import (
    DRAW4,
    FACE,
    KIND,
    PRINTED_COLOR,
    Card,
    Color,
    Effect,
    Kind,
    is_pair,
    named_color,
)
from partyuno.uno.events import Events
from partyuno.uno.moves import Play, SeatId
from partyuno.uno.refusal import Refusal
from partyuno.uno.round import Round
from partyuno.uno.table import Table
from partyuno.words.text import Text


def flip(table: Table, card: Card, color: Color | None = None) -> Events:
    """The opening card acts as if the dealer had played it, except that no wild or swap does anything."""
    round, kind = table.round, KIND[card]
    yield e.CardFlipped(card, PRINTED_COLOR[card] or color)
    if kind.effect == "reverse":
        yield e.DirectionChanged(clockwise=False)
    first = round.seat_after(round.dealer)
    if kind.effect == "skip":
        yield from lose_turn(round, first, "skip", card)
    elif kind.penalty and not kind.wild:
        yield from take_penalty(table, first, kind.penalty)
    else:
        yield e.TurnStarted(first)


def needs_target(round: Round, seat: SeatId, card: Card, laid: int = 1) -> bool:
    """A play that empties the hand has no effect, so it asks for nobody."""
    kind = KIND[card]
    return "target" in kind.asks and bool(kind.effect_under(round.house_rules)) and round.counts[seat] != laid


def lay(round: Round, seat: SeatId, move: Play, jumping_in: bool, unheard: bool = False) -> Events:
    """The card, or the pair, lands on the pile. What its player said may be `unheard`."""
    if move.second is not None and not is_pair(move.card, move.second):
        raise Refusal("no_pair", Text("A pair is two cards of one number."))
    color = PRINTED_COLOR[move.card] or (None if unheard and not move.color else named_color(move.color))
    lacks_target = move.target not in round.others(seat) and not (unheard and move.target is None)
    if needs_target(round, seat, move.card, len(move.cards)) and lacks_target:
        raise Refusal("needs_target", Text("That card swaps hands. Pick another player to swap with."))
    for card, first in zip(move.cards, (None, move.card), strict=False):
        identical = card == round.top
        yield e.CardPlayed(seat, card, PRINTED_COLOR[card] or color, round.seat_after(seat), first)
        if jumping_in and not first:
            yield e.JumpedIn(seat)
        if identical:
            yield e.IdenticalPlayed(seat)


def take_effect(table: Table, seat: SeatId, move: Play, is_last: bool) -> Events:
    """The card that `seat` just laid does what it does, once for a pair, and the turn moves on."""
    round, kind = table.round, KIND[move.card]
    effect = kind.effect_under(round.house_rules)
    if effect == "reverse":  # Even as a last card, or in answer to a penalty.
        yield e.DirectionChanged(not round.clockwise)
    following = round.seat_after(seat)
    penalty = round.pending + kind.penalty

    if is_last:
        yield from _last_card(table, following, penalty)
    elif penalty:
        yield from _penalise(table, seat, following, penalty, kind)
    else:
        yield from _EFFECTS[effect](table, seat, move)


def _pass_turn(table: Table, seat: SeatId, _: Play) -> Events:
    yield e.TurnStarted(table.round.seat_after(seat))


def _skip(table: Table, seat: SeatId, move: Play) -> Events:
    yield from lose_turn(table.round, table.round.seat_after(seat), "skip", move.card)


def _reverse(table: Table, seat: SeatId, move: Play) -> Events:
    round = table.round
    if len(round.seats) == 2:
        yield from lose_turn(round, round.seat_after(seat), "reverse", move.card)
    else:
        yield from _pass_turn(table, seat, move)


def _swap(table: Table, seat: SeatId, move: Play) -> Events:
    if move.target:
        yield e.HandsSwapped(seat, {seat: move.target, move.target: seat})
    yield from _pass_turn(table, seat, move)


def _rotate(table: Table, seat: SeatId, move: Play) -> Events:
    yield e.HandsSwapped(seat, {table.round.seat_after(giver): giver for giver in table.round.seats})
    yield from _pass_turn(table, seat, move)


def _shuffle(table: Table, seat: SeatId, move: Play) -> Events:
    """From the player's left, whichever way play runs."""
    seats, pooled = table.round.seats, sum(table.round.counts.values())
    left = seats.index(seat) + 1
    order = seats[left:] + seats[:left]
    yield from table.redeal(order)
    yield e.HandsShuffled(
        seat, {each: len(range(place, pooled, len(order))) for place, each in enumerate(order)}
    )
    yield from _pass_turn(table, seat, move)


_EFFECTS: dict[Effect | None, Callable[[Table, SeatId, Play], Events]] = {
    None: _pass_turn,
    "skip": _skip,
    "reverse": _reverse,
    "swap": _swap,
    "rotate": _rotate,
    "shuffle": _shuffle,
}


def lose_turn(round: Round, victim: SeatId, cause: e.LossCause, card: Card | None = None) -> Events:
    yield e.TurnLost(victim, cause, card)
    yield e.TurnStarted(round.seat_after(victim))


def take_penalty(table: Table, victim: SeatId, count: int, cause: e.LossCause | None = None) -> Events:
    round = table.round
    if round.pending:
        yield e.PenaltySet(0)
    # At a real table, the card that is challenged may have gone unreported.
    card = DRAW4 if cause == "challenge" else round.penalty_card
    yield from table.draw(victim, count, "penalty", card)
    yield from lose_turn(
        round, victim, cause or _penalty_cause(round, count), None if cause == "timeout" else card
    )


def decide_challenge(table: Table, challenger: SeatId, accused: SeatId, bluffed: bool) -> Events:
    penalty = KIND[DRAW4].penalty
    yield e.ChallengeLost(accused if bluffed else challenger, bluffed)
    if bluffed:
        yield e.PenaltySet(0)
        yield from table.draw(accused, penalty, "penalty", DRAW4)
        yield e.TurnStarted(challenger, resumed=True)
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
        yield from table.draw(following, penalty, "penalty", table.round.penalty_card)
    # A real table's count may be wrong, so play has to be able to go on.
    yield e.TurnStarted(following)


def _penalise(table: Table, seat: SeatId, victim: SeatId, penalty: int, kind: Kind) -> Events:
    round, house_rules = table.round, table.round.house_rules
    challengeable = kind.restricted and house_rules.draw4 == "challenge" and not round.pending
    if challengeable or house_rules.stacking != "off" or house_rules.deflect:
        yield e.PenaltySet(penalty, accused=seat if challengeable else None)
        yield e.TurnStarted(victim)
    else:
        yield from take_penalty(table, victim, penalty)


def _penalty_cause(round: Round, count: int) -> e.LossCause:
    if round.top is None or count != KIND[round.top].penalty:
        return "stack"
    return cause_named(FACE[round.top])


def cause_named(face: str) -> e.LossCause:
    return next((cause for cause in get_args(e.LossCause) if cause == face), "stack")


def takes_a_turn(kind: Kind, players: int | None) -> bool:
    return bool(kind.penalty) or kind.effect == "skip" or (kind.effect == "reverse" and players == 2)
