"""A digital game, reported card by card to a tracked table."""

import pytest

from tests.support.rule_pairs import EVERY_PAIR, may_never_end, players_for
from tests.support.twins import Twins, turns_shown_rightly

EVERY_CARD_MOMENT = [
    {"when": when, "sips": sips}
    for sips, when in enumerate(
        [
            "turn_lost",
            "uno_missed",
            "identical_played",
            "card_played",
            "uno_called",
            "challenge_lost",
            "knocked_out",
        ],
        1,
    )
] + [
    {"when": "jumped_in", "who": "left", "sips": 7},
    {"when": "hands_swapped", "who": "others", "sips": 8},
    {"when": "card_played", "card": "number", "who": "next", "sips": 10},
    *(
        {"when": "turn_lost", "card": card, "sips": 11 + n}
        for n, card in enumerate(["skip", "reverse", "draw2", "draw4"])
    ),
    *({"when": "penalty_drawn", "card": card, "sips": 15 + n} for n, card in enumerate(["red", "draw4"])),
    {"when": "turn_lost", "card": "big_hit", "sips": 18},
    {"when": "penalty_drawn", "card": "hit", "sips": 19},
    {"when": "card_played", "card": "red-2", "who": "left", "draw": 1},
    {"when": "round_lost", "sips": 17, "per_card": True},
    {"when": "round_won", "who": "everyone", "sips": 9},
    *({"when": when, "sips": 1, "per_card": True} for when in ("no_match", "penalty_drawn", "most_cards")),
]


@EVERY_PAIR
def test_a_tracked_table_gives_the_same_counts_and_drinks(seed, house_rules):
    rules = house_rules | {"turn_seconds": 0, "round_minutes": 0}
    twins = Twins(players_for(rules, 2 + seed % 5), seed, house_rules=rules, drinking_rules=EVERY_CARD_MOMENT)
    while not (twins.real.ended or (may_never_end(rules) and sum(twins.real.counts.values()) > 200)):
        for report in twins.move():
            twins.report(*report)
        assert twins.followed.counts == twins.real.counts
        assert (twins.followed.top, twins.followed.color) == (twins.real.top, twins.real.color)
        sips = [
            {seat: tab.sips for seat, tab in party.drinks.tabs.items()}
            for party in (twins.tracked, twins.digital)
        ]
        assert sips[0] == sips[1]
    assert twins.followed.ended == twins.real.ended


@pytest.mark.parametrize("preset", ["drunk", "classic"])
def test_with_one_play_in_twenty_unreported_the_turn_is_right_nine_times_in_ten(preset):
    assert turns_shown_rightly(preset, rounds=8) >= 0.9
