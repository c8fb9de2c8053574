"""How often each moment happens in a round, which is what the pace plans from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinks.events import Rest
from partyuno.drinks.triggers import Moment
from partyuno.uno.cards import KIND
from partyuno.uno.decks.deck import HEAVY_HIT_CARDS, Deck

USUAL_CARDS_PLAYED = 54

MomentCounts: TypeAlias = Mapping[Moment, float]  # Its moments name no seat.


class PastRound(Struct, frozen=True):
    seconds: float
    moments: MomentCounts
    unreported: tuple[Rest, ...] = ()  # A `moments` table has no key for what rests, so nobody reported it.

    def with_cards_of(self, deck: Deck) -> "PastRound":
        """It may have been played with another box, whose own cards won't come again."""
        named = {None, *deck.cards, *(kind.face for kind in deck.cards.values())}
        return replace(
            self, moments={each: times for each, times in self.moments.items() if each.card in named}
        )


def counted(counts: MomentCounts, moments: Iterable[Moment]) -> MomentCounts:
    more = dict(counts)
    for moment in moments:
        unseated = Moment(moment.when, "", moment.cause, moment.card, moment.cards)
        more[unseated] = more.get(unseated, 0) + 1
    return more


@cache
def usual_round(deck: Deck) -> PastRound:
    """For the lobby, which has no round of its own to go by. It lasts ten minutes."""
    printed = Counter(card for physical in deck.physical_cards for card in physical.split("/"))
    played = {card: USUAL_CARDS_PLAYED * copies / printed.total() for card, copies in printed.items()}
    counts = {Moment("card_played", "", card=card): times for card, times in played.items()}
    for card, times in played.items():
        kind = KIND[card]
        if kind.costs_a_turn(players=None):
            counts[Moment("turn_lost", "", card=card)] = times
        if kind.makes_someone_draw:
            counts[Moment("penalty_drawn", "", card=card, cards=kind.penalty or HEAVY_HIT_CARDS)] = times
    others = {"identical_played": 2, "uno_called": 4, "uno_missed": 0.5, "jumped_in": 2, "hands_swapped": 4}
    counts |= {Moment(when, ""): times for when, times in others.items()}
    return PastRound(10 * 60, counts | {Moment("no_match", "", cards=2): 20})
