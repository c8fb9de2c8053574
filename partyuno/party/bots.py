"""A bot's next move. It is handed its seat's view and nothing else, so it can't cheat."""

from collections import Counter
from collections.abc import Callable
from statistics import mean

from msgspec import Struct

from partyuno.party.views.own import You
from partyuno.party.views.public import PublicView
from partyuno.uno import moves as m
from partyuno.uno.cards import KIND, PRINTED_COLOR
from partyuno.uno.chance import Chance
from partyuno.uno.legality import cards_left
from partyuno.uno.moves import SeatId

REMEMBERS_UNO = 0.8
CATCHES = 0.5
JUMPS_IN = 0.6
CHALLENGES = 0.3

THINKING_SECONDS = (1.2, 2.4)
# Counted from the play that left someone on one card. People get the first go at a catch.
CATCHES_AFTER_SECONDS = 3.5
WAITS_FOR_A_CATCH_SECONDS = 4.5


class NextMove(Struct, frozen=True):
    delay: float  # From when the table last moved.
    move: m.Move


def next_move(view: PublicView, you: You, dice: Callable[[str], Chance]) -> NextMove | None:
    """`dice` rolls the same for the same question until the table moves, so the answer holds."""
    partner = _partner(view, you)
    offered = {type(move): move for move in you.moves if move != m.Catch(partner or "", step=move.step)}
    plays = [move for move in you.moves if isinstance(move, m.Play)]
    delay = dice("thinking").between(*THINKING_SECONDS)

    if m.Catch in offered and dice("catch").happens(CATCHES):
        return NextMove(CATCHES_AFTER_SECONDS, offered[m.Catch])
    on_turn = view.turn == you.seat
    best = _best_play(view, you, plays) if plays else None
    leaves_one = best and _cards_left(you, best) <= 1
    if on_turn and leaves_one and m.CallUno in offered and dice("uno").happens(REMEMBERS_UNO):
        return NextMove(delay - 0.6, offered[m.CallUno])
    if any(seat.exposed for seat in view.seats):
        delay = WAITS_FOR_A_CATCH_SECONDS
    if not on_turn:
        return NextMove(delay, best) if best and dice("jump").happens(JUMPS_IN) else None

    if m.ChooseColor in offered:
        held = _colors_held(you)
        return NextMove(delay, max(you.moves, key=lambda move: held[getattr(move, "color", "")]))
    if best:
        return NextMove(delay, best)
    if m.Challenge in offered and dice("challenge").happens(CHALLENGES):
        return NextMove(delay, offered[m.Challenge])
    return NextMove(delay, offered[m.Draw]) if m.Draw in offered else None


def _partner(view: PublicView, you: You) -> SeatId | None:
    team = next(seat.team for seat in view.seats if seat.id == you.seat)
    return next((seat.id for seat in view.seats if team and seat.team == team and seat.id != you.seat), None)


def _cards_left(you: You, play: m.Play) -> int:
    return cards_left(you.hand, play.card) - (play.second is not None)


def _colors_held(you: You) -> Counter[str]:
    return Counter(color for card in you.hand if (color := PRINTED_COLOR[card]))


def _best_play(view: PublicView, you: You, plays: list[m.Play]) -> m.Play:
    held = _colors_held(you)
    counts = {seat.id: seat.cards or 0 for seat in view.seats if not seat.out}
    order = list(counts)
    following = order[(order.index(you.seat) + (1 if view.direction == "clockwise" else -1)) % len(order)]
    partner = _partner(view, you)
    attack = -10 if following == partner else 25 if counts[following] <= 2 else 0.5

    def worth(play: m.Play) -> float:
        card, kind, left = play.cards[-1], KIND[play.card], _cards_left(you, play)
        score = float(held[play.color or PRINTED_COLOR[card] or ""])  # Stay in the colour you hold most of.
        score += 10 * (len(you.hand) - left - 1)  # For each card more that goes with it.
        if kind.wild:
            score -= 20  # A wild always fits, so it is the best last card.
            score -= 20 * (kind.restricted and held[view.color or ""] > 0)  # Don't bluff.
        if kind.penalty and kind.effect == "reverse":  # It hits the player before, or with two its own.
            score -= 30 * (len(counts) == 2 and left > 0)
        elif kind.effect == "skip_all":
            score += 5
        elif kind.costs_a_turn(players=2):
            score += attack
        if play.target and play.target != partner:  # A team gains nothing by swapping among itself.
            score += 3 * (left - counts[play.target])
        elif kind.effect == "shuffle" and left:
            score += 3 * (left - mean(counts.values()))
        return score

    return max(plays, key=worth)
