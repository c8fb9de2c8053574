from collections import Counter
from random import Random

import pytest

from partyuno.uno.chance import Chance
from partyuno.uno.deal import deal, decks_needed, draw_for_dealer
from partyuno.uno.decks import STANDARD
from partyuno.uno.decks.standard import DRAW4
from partyuno.uno.house_rules import HouseRules
from tests.support.table import refusal


class Stacked(Chance):
    def __init__(self, *draws):
        self._draws = iter(draws)

    def shuffled(self, _):
        return next(self._draws).split()


def test_a_deck_has_the_108_printed_cards():
    cards = Counter(STANDARD.unshuffled())
    assert cards.total() == 108
    assert [cards[card] for card in ("red-0", "blue-9", "green-skip", "wild", DRAW4)] == [1, 2, 2, 4, 4]


@pytest.mark.parametrize(("players", "size", "decks"), [(10, 7, 1), (11, 3, 2), (8, 9, 2), (20, 7, 2)])
def test_more_than_ten_players_or_seventy_cards_take_two_decks(players, size, decks):
    assert decks_needed(players, HouseRules(hand_size=size)) == decks


def test_a_deal_of_more_than_140_cards_is_refused_with_the_size_that_fits():
    seats = [str(seat) for seat in range(15)]
    assert "hand size to 9" in refusal(deal, seats, HouseRules(hand_size=10), Chance()).message


def test_the_highest_number_deals_and_other_cards_count_zero():
    assert draw_for_dealer(["ann", "bob", "cy"], STANDARD, Stacked("wild red-1 blue-draw2")).seat == "bob"


def test_only_those_who_tied_draw_again():
    chance = Stacked("red-9 blue-2 green-9", "red-1 blue-4")
    assert draw_for_dealer(["ann", "bob", "cy"], STANDARD, chance).seat == "cy"


def test_a_wild_draw_four_never_opens_and_no_card_is_lost():
    for seed in range(200):
        dealt = deal(["ann", "bob"], HouseRules(blank_wilds=2), Chance(Random(seed)))
        assert dealt.first != DRAW4
        cards = [*dealt.hands["ann"], *dealt.hands["bob"], *dealt.draw_pile, dealt.first]
        assert Counter(cards) == Counter(STANDARD.unshuffled(1, HouseRules(blank_wilds=2)))


def test_the_deal_passes_left(evening):
    night = evening("Ann", "Bob", "Cy")
    dealers = []
    for _ in range(4):
        night.host.do("start_round")
        dealers.append(list(night.party.seats).index(night.party.game.round.dealer))
        night.host.do("end_round")
    assert dealers == [(dealers[0] + later) % 3 for later in range(4)]
