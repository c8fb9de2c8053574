"""Which card may follow the top one, judged from public facts alone."""

from functools import cache

from partyuno.uno.cards import FACE, KIND, PRINTED_COLOR, Card, Color, is_wild
from partyuno.uno.round import Round


def matches(round: Round, card: Card) -> bool:
    """A coloured card of the colour in force, or with the top card's face."""
    if round.top is None or KIND[card].wild:
        return False
    return PRINTED_COLOR[card] == round.color or FACE[card] == FACE[round.top]


@cache
def could_follow(top: Card | None, color: Color | None) -> frozenset[Card]:
    """With no penalty pending, no house rule allows any other card, so the rest of a hand needs no look."""
    face = top and FACE[top]
    return frozenset(
        card for card in KIND if is_wild(card) or PRINTED_COLOR[card] == color or FACE[card] == face
    )


def jumps_in(round: Round, card: Card) -> bool:
    return round.house_rules.jump_in and card == round.top and not is_wild(card)


def stacks(round: Round, card: Card) -> bool:
    stacking, worth = round.house_rules.stacking, KIND[card].penalty
    if stacking == "off" or not worth or round.top is None:
        return False
    if stacking == "rising":
        return worth >= KIND[round.penalty_card or round.top].penalty
    if FACE[card] == FACE[round.top]:
        return True
    return stacking == "mixed" and PRINTED_COLOR[card] in (None, round.color)


def deflects(round: Round, card: Card) -> bool:
    return round.house_rules.deflect and KIND[card].deflects and matches(round, card)


def answers_penalty(round: Round, card: Card) -> bool:
    """No card answers a penalty that is drawn for a colour."""
    is_for_color = round.penalty is not None and round.penalty.for_color
    return not is_for_color and (stacks(round, card) or deflects(round, card))
