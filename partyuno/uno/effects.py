"""What each card does. The digital and the tracked table share all of it."""

from collections.abc import Callable

from msgspec.structs import replace

from partyuno.uno import events as e
from partyuno.uno.cards import KIND, KIND_NAMED, PRINTED_COLOR, Card, Color, is_pair, named_color
from partyuno.uno.decks.deck import HEAVY_HIT_CARDS, Effect, Kind
from partyuno.uno.decks.standard import DRAW_TWO, REVERSE, WILD_DRAW_FOUR
from partyuno.uno.events import Events
from partyuno.uno.moves import Play, SeatId
from partyuno.uno.penalty import NO_PENALTY, WRONG_CHALLENGE_CARDS, Penalty
from partyuno.uno.refusal import Refusal
from partyuno.uno.round import Round
from partyuno.uno.table import Table
from partyuno.words.text import Text


def open_with(table: Table, card: Card, color: Color | None = None) -> Events:
    """The first card skips, reverses, flips or hits as if the dealer had played it. Others do nothing."""
    round, kind = table.round, KIND[card]
    yield e.FirstCardTurned(card, PRINTED_COLOR[card] or color)
    if kind.effect == "reverse":
        yield e.DirectionChanged(clockwise=False)
    elif kind.effect == "flip":
        yield from table.turn_over()
    first = round.seat_after(round.dealer)
    if kind.effect == "skip":
        yield from lose_turn(round, first, "skip", card)
    elif kind.penalty and not kind.wild:
        yield from take_penalty(table, first, Penalty.of(card))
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
    is_named = "color" in KIND[move.card].asks and not (unheard and not move.color)
    color = named_color(round.side, move.color) if is_named else None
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


def take_effect(table: Table, seat: SeatId, move: Play, held: int) -> Events:
    """The card that `seat` just laid does what it does, once for a pair, and the turn moves on.

    `held` is their count before it. At a real table it may be too low, and then this is no last card.
    """
    round, kind = table.round, KIND[move.card]
    effect = kind.effect_under(round.house_rules)
    # These two happen even as a last card, or in answer to a penalty.
    if effect == "reverse":
        yield e.DirectionChanged(not round.clockwise)
    elif effect == "discard_all":
        yield from table.discard_the_rest(seat, move)
    penalty = Penalty(round.pending + kind.penalty, for_color=effect == "draw_color")
    comes_back = effect == "reverse" and kind.penalty and len(round.seats) == 2
    victim = seat if comes_back else round.seat_after(seat)

    if held >= len(move.cards) and round.counts[seat] == 0:
        yield from _last_card(table, seat, victim, penalty)
    elif penalty.count or penalty.for_color:
        yield from _penalise(table, seat, victim, penalty, kind)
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


def _skip_all(table: Table, seat: SeatId, move: Play) -> Events:
    for other in table.round.in_turn_from(seat)[1:]:
        yield e.TurnLost(other, "skip", move.card)
    yield e.TurnStarted(seat)


def _flip(table: Table, seat: SeatId, move: Play) -> Events:
    yield from table.turn_over(seat)
    if table.round.top and not table.round.color:
        yield e.ColorAsked(then="pass")
        yield e.TurnStarted(seat)
    else:
        yield from _pass_turn(table, seat, move)


def _roulette(table: Table, seat: SeatId, move: Play) -> Events:
    # A real table waits to be told how many cards it came to, with or without the colour.
    yield e.ColorAsked(then="draw") if table.holds_cards else Penalty(for_color=True).set()
    yield from _pass_turn(table, seat, move)


_EFFECTS: dict[Effect | None, Callable[[Table, SeatId, Play], Events]] = {
    None: _pass_turn,
    "skip": _skip,
    "reverse": _reverse,
    "swap": _swap,
    "rotate": _rotate,
    "shuffle": _shuffle,
    "skip_all": _skip_all,
    "flip": _flip,
    "discard_all": _pass_turn,
    "roulette": _roulette,
}


def lose_turn(round: Round, victim: SeatId, cause: e.LossCause, card: Card | None = None) -> Events:
    yield e.TurnLost(victim, cause, card)
    yield e.TurnStarted(round.seat_after(victim))


def take_penalty(
    table: Table, victim: SeatId, penalty: Penalty, cause: e.LossCause | None = None, said: int | None = None
) -> Events:
    """`said` is how many cards a real table says that drawing for a colour came to."""
    round, card = table.round, table.round.penalty_card
    if round.penalty:
        yield NO_PENALTY
    yield from table.draw_penalty(victim, penalty, card, said)
    yield from lose_turn(
        round, victim, cause or _penalty_cause(round, penalty), None if cause == "timeout" else card
    )


def decide_challenge(
    table: Table, challenger: SeatId, accused: SeatId, card: Card, bluffed: bool, said: int | None = None
) -> Events:
    penalty = Penalty.of(card)
    yield e.ChallengeLost(accused if bluffed else challenger, bluffed)
    if bluffed or table.round.penalty:
        yield NO_PENALTY
    if bluffed:
        yield from table.draw_penalty(accused, penalty, card, said)
        yield e.TurnStarted(challenger, resumed=True)
    else:
        heavier = replace(penalty, count=penalty.count + WRONG_CHALLENGE_CARDS)
        yield from table.draw_penalty(challenger, heavier, card, said)
        yield from lose_turn(table.round, challenger, "challenge", card)


def catch(table: Table, catcher: SeatId, target: SeatId) -> Events:
    yield e.UnoMissed(target, catcher if catcher != target else None)
    if table.round.house_rules.uno_penalty:
        yield from table.draw(target, table.round.house_rules.uno_penalty, "uno_missed")


def _last_card(table: Table, seat: SeatId, victim: SeatId, penalty: Penalty) -> Events:
    round = table.round
    if round.penalty:
        yield NO_PENALTY
    if penalty.for_color and not table.holds_cards:
        yield penalty.set()
    elif (penalty.count or penalty.for_color) and victim != seat:
        yield from table.draw_penalty(victim, penalty, round.penalty_card)
    # A real table's count may be wrong, so play has to be able to go on.
    yield e.TurnStarted(round.seat_after(seat))


def _penalise(table: Table, seat: SeatId, victim: SeatId, penalty: Penalty, kind: Kind) -> Events:
    round, house_rules = table.round, table.round.house_rules
    challengeable = kind.restricted and house_rules.draw4 == "challenge" and not round.penalty
    may_be_answered = not penalty.for_color and (house_rules.stacking != "off" or house_rules.deflect)
    needs_a_count = penalty.for_color and not table.holds_cards
    if challengeable or may_be_answered or needs_a_count:
        yield replace(penalty, accused=seat if challengeable else None).set()
        yield e.TurnStarted(victim)
    else:
        yield from take_penalty(table, victim, penalty)


def _penalty_cause(round: Round, penalty: Penalty) -> e.LossCause:
    is_one_card = round.top is not None and penalty.count == KIND[round.top].penalty
    # A stack counts as a heavy hit, which two Draw Ones are not.
    if round.penalty_card and (is_one_card or penalty.count < HEAVY_HIT_CARDS):
        return cause_of(round.penalty_card) if is_one_card else "card"
    return "stack"


def cause_of(card: Card) -> e.LossCause:
    """Why a turn is lost to this card, or to this face."""
    kind = KIND_NAMED[card]
    if kind.effect in ("skip", "skip_all"):
        return "skip"
    causes: dict[Kind, e.LossCause] = {REVERSE: "reverse", DRAW_TWO: "draw2", WILD_DRAW_FOUR: "draw4"}
    return causes.get(kind, "card")
