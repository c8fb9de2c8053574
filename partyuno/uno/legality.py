"""What a seat may do at a digital table, and why not.

Offering a move and accepting it ask the same `..._objection` function, so they can't disagree.
"""

from partyuno.uno import moves as m
from partyuno.uno.cards import KIND, PRINTED_COLOR, SUIT, Card, is_number, is_pair
from partyuno.uno.effects import needs_target
from partyuno.uno.matching import answers_penalty, could_follow, jumps_in, matches
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal
from partyuno.uno.round import Round
from partyuno.words.text import Text

_MESSAGES = {
    "not_your_turn": Text("It's {name}'s turn."),
    "not_in_hand": Text("That card isn't in your hand."),
    "color_first": Text("Pick the colour first."),
    "color_chosen": Text("There is no colour to pick."),
    "only_drawn_card": Text("After drawing, only the card you drew can be played."),
    "last_card_number": Text("Your last card has to be a number."),
    "no_pairs": Text("Pairs are off. Play one card at a time."),
    "pair_too_late": Text("A pair is laid on your own turn, before you draw."),
    "draw4_last_resort": Text("That wild is a last resort, and you hold a card that matches."),
    "already_drew": Text("You have already drawn this turn."),
    "must_play": Text("You have a card that you can play, so you have to."),
    "draw_first": Text("Draw a card before you pass."),
    "nothing_to_challenge": Text("There is no card that you can challenge."),
    "already_called": Text("You have already called UNO."),
    "uno_too_early": Text("Call UNO on your turn, when you hold two cards."),
    "catch_yourself": Text("You can't catch yourself. Call UNO!"),
    "nobody_to_catch": Text("Catch someone who is on one card and hasn't called UNO."),
}


def refuse(round: Round, objection: str | None) -> None:
    """Raises the objection, if there is one, in the table's own terms."""
    if objection:
        raise refusal_for(round, objection)


def refusal_for(round: Round, objection: str) -> Refusal:
    if objection == "no_match":
        return Refusal(objection, _what_would_match(round))
    if objection == "uno_too_early" and round.house_rules.pairs:
        return Refusal(objection, Text("Call UNO on your turn, when you hold two or three cards."))
    if objection == "penalty_pending" and not round.pending:
        return Refusal(objection, Text("No card answers that one."))
    if objection == "penalty_pending":
        return Refusal(objection, Text("That doesn't answer the +{count}.", count=round.pending))
    return Refusal(objection, _MESSAGES[objection], round.turn if objection == "not_your_turn" else None)


def _what_would_match(round: Round) -> Text:
    assert round.top
    assert round.color
    color, top = SUIT[round.color].name, KIND[round.top]
    if top.wild:
        return Text("That needs to be {color}.", color=color)
    return Text("That needs to be {color}, or {face}.", color=color, face=top.one)


def fits(round: Round, hand: list[Card], card: Card) -> bool:
    """Whether the card could follow the top one on an ordinary turn."""
    if KIND[card].restricted and round.house_rules.draw4 == "no_match":
        return not any(matches(round, other) for other in hand)
    return KIND[card].wild or matches(round, card)


def fits_once_drawn(round: Round, seat: SeatId, drawn: list[Card]) -> bool:
    """Whether the last of these cards could be played, if they were all drawn."""
    hand = round.hand(seat)
    return fits(round, hand, drawn[-1]) and not _is_barred_as_last(round, hand + drawn, drawn[-1])


def cards_left(hand: list[Card], card: Card) -> int:
    """After it is played."""
    if KIND[card].effect == "discard_all":
        return sum(PRINTED_COLOR[other] != PRINTED_COLOR[card] for other in hand)
    return len(hand) - 1


def _is_barred_as_last(round: Round, hand: list[Card], card: Card) -> bool:
    return not (round.house_rules.action_finish or is_number(card) or cards_left(hand, card))


def play_objection(round: Round, seat: SeatId, card: Card) -> str | None:
    hand = round.hand(seat)
    if card not in hand:
        return "not_in_hand"
    if seat != round.turn and not jumps_in(round, card):
        return "not_your_turn"
    if round.color is None:
        return "color_first"
    if seat == round.turn and round.has_drawn and card != hand[-1]:
        return "only_drawn_card"
    if round.penalty:
        if not answers_penalty(round, card):
            return "penalty_pending"
    elif not fits(round, hand, card):
        return "draw4_last_resort" if KIND[card].restricted else "no_match"
    if _is_barred_as_last(round, hand, card):
        return "last_card_number"
    return None


def pair_objection(round: Round, seat: SeatId, first: Card, second: Card) -> str | None:
    """Given that the first card may be played."""
    if not round.house_rules.pairs:
        return "no_pairs"
    if seat != round.turn or round.has_drawn:
        return "pair_too_late"
    return None if round.hand(seat).count(second) > (first == second) else "not_in_hand"


def seconds_for(round: Round, seat: SeatId, first: Card) -> list[Card]:
    """The cards that could land on a playable one, as a pair."""
    if not round.house_rules.pairs:
        return []
    alike = round.deck.in_order(card for card in set(round.hand(seat)) if is_pair(first, card))
    return [card for card in alike if not pair_objection(round, seat, first, card)]


def playable(round: Round, seat: SeatId) -> list[Card]:
    if seat == round.turn:
        held = set(round.hand(seat))
        candidates = round.deck.in_order(
            held if round.penalty else held & could_follow(round.top, round.color)
        )
    else:
        candidates = [round.top] if round.house_rules.jump_in and round.top else []
    return [card for card in candidates if not play_objection(round, seat, card)]


def draw_objection(round: Round, seat: SeatId) -> str | None:
    if seat != round.turn:
        return "not_your_turn"
    if round.color is None:
        return "color_first"
    if round.has_drawn:
        return "already_drew"
    if round.house_rules.must_play and not round.penalty:
        return "must_play" if playable(round, seat) else None
    return None


def pass_objection(round: Round, seat: SeatId) -> str | None:
    if seat != round.turn:
        return "not_your_turn"
    if not round.has_drawn:
        return "draw_first"
    return "must_play" if round.house_rules.must_play else None


def challenge_objection(round: Round, seat: SeatId) -> str | None:
    return None if round.accused and seat == round.turn else "nothing_to_challenge"


def color_objection(round: Round, seat: SeatId) -> str | None:
    if round.color is not None:
        return "color_chosen"
    return None if seat == round.turn else "not_your_turn"


def uno_objection(round: Round, seat: SeatId) -> str | None:
    if seat in round.exposed:
        return None
    if round.called == seat or round.counts[seat] == 1:
        return "already_called"
    return None if seat == round.turn and _is_one_play_from_uno(round, seat) else "uno_too_early"


def _is_one_play_from_uno(round: Round, seat: SeatId) -> bool:
    hand = round.hand(seat)
    discards = (card for card in hand if KIND[card].effect == "discard_all")
    return len(hand) <= round.most_for_uno or any(cards_left(hand, card) == 1 for card in discards)


def catch_objection(round: Round, seat: SeatId, target: SeatId) -> str | None:
    if target == seat:
        return "catch_yourself"
    return None if target in round.exposed else "nobody_to_catch"


def legal_moves(round: Round, seat: SeatId, step: int | None = None) -> list[m.Move]:
    if round.ended or seat not in round.counts:
        return []
    moves: list[m.Move] = []
    for card in playable(round, seat):
        colors = round.side.colors if "color" in KIND[card].asks else (None,)
        for second in (None, *seconds_for(round, seat, card)):
            targets = round.others(seat) if needs_target(round, seat, card, 2 if second else 1) else (None,)
            moves += [
                m.Play(card, color, target, second, step=step) for color in colors for target in targets
            ]
    if seat == round.turn:
        if not color_objection(round, seat):
            moves += [m.ChooseColor(color, step=step) for color in round.side.colors]
        if not draw_objection(round, seat):
            moves.append(m.Draw(step=step))
        if not pass_objection(round, seat):
            moves.append(m.Pass(step=step))
        if not challenge_objection(round, seat):
            moves.append(m.Challenge(step=step))
    if not uno_objection(round, seat):
        moves.append(m.CallUno(step=step))
    moves += [m.Catch(other, step=step) for other in round.exposed if not catch_objection(round, seat, other)]
    return moves
