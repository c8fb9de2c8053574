"""How often each moment happens in a round, which is what the pace plans from."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from msgspec import Struct

from partyuno.drinks.events import Rest
from partyuno.drinks.triggers import Moment
from partyuno.uno.cards import KIND

MomentCounts: TypeAlias = Mapping[Moment, float]  # Its moments name no seat.


class PastRound(Struct, frozen=True):
    seconds: float
    moments: MomentCounts
    unreported: tuple[Rest, ...] = ()  # A `moments` table has no key for what rests, so nobody reported it.


def counted(counts: MomentCounts, moments: Iterable[Moment]) -> MomentCounts:
    more = dict(counts)
    for moment in moments:
        unseated = Moment(moment.when, "", moment.cause, moment.card, moment.cards)
        more[unseated] = more.get(unseated, 0) + 1
    return more


def _usual_moments() -> MomentCounts:
    """About half of the deck is played in ten minutes."""
    played = {card: kind.copies / 2 for card, kind in KIND.items() if isinstance(kind.copies, int)}
    counts = {Moment("card_played", "", card=card): times for card, times in played.items()}
    for card, times in played.items():
        kind = KIND[card]
        if kind.penalty or kind.effect == "skip":
            counts[Moment("turn_lost", "", card=card)] = times
        if kind.penalty:
            counts[Moment("penalty_drawn", "", card=card, cards=kind.penalty)] = times
    others = {"identical_played": 2, "uno_called": 4, "uno_missed": 0.5, "jumped_in": 2, "hands_swapped": 4}
    counts |= {Moment(when, ""): times for when, times in others.items()}
    return counts | {Moment("no_match", "", cards=2): 20}


# The lobby has no round of its own to go by.
USUAL_ROUND = PastRound(10 * 60, _usual_moments())
