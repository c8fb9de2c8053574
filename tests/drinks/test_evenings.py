"""Seeded two-hour evenings at `steady`, through the gate, with 9 s a turn and rounds of up to 15 minutes."""

from collections import Counter

import pytest

from partyuno.drinks.events import DrinkCalled, Rest, RoundPlanned
from partyuno.drinks.triggers import is_big
from partyuno.uno import events as e
from tests.support.night import Night

EVENINGS = 6
MOST_WATER = {2: 0.3, 3: 0.3, 4: 0.2, 6: 0.15, 8: 0.15}
NO_CARD, SAME_CARD = Rest(2), Rest(4)


def calls(night, when, cards=None, round=None):
    return sum(
        called.drink.when == when and round in (None, number) and is_one_of(called.drink.card, cards)
        for number, called in night.of_kind(DrinkCalled)
    )


def is_one_of(card, faces):
    return faces is None or (card or "").endswith(faces)


def assert_the_first_round_plays_every_rule(night):
    first = [event for round, event in night.events if round == 1]
    happened = {
        "turn_lost": sum(isinstance(event, e.TurnLost) for event in first),
        "no_match": sum(isinstance(event, e.CardsDrawn) and event.cause == "no_match" for event in first),
        "identical_played": sum(isinstance(event, e.IdenticalPlayed) for event in first),
        "uno_missed": sum(isinstance(event, e.UnoMissed) for event in first),
    }
    assert {when: calls(night, when, round=1) for when in happened} == happened


@pytest.mark.parametrize("players", MOST_WATER)
def test_few_calls_are_water_every_skip_and_draw_four_is_one_and_people_still_drink(players):
    seen, kept = Counter(), ("skip", "draw4") if players > 2 else ("draw4",)
    for seed in range(EVENINGS):
        night = Night(players, seed)
        assert_the_first_round_plays_every_rule(night)
        hits = sum(is_one_of(lost.card, kept) for _, lost in night.of_kind(e.TurnLost))
        assert calls(night, "turn_lost", kept) == hits > 0
        for _, called in night.of_kind(DrinkCalled):
            for share in called.shares:
                seen.update(called=1, water=share.amount.water, sips=share.amount.sips)
                if is_big(called.drink):
                    seen.update(big=1, whole=not share.cut)
        resting = [rest for _, plan in night.of_kind(RoundPlanned) for rest in plan.resting]
        seen.update(resting)
        seen.update(rounds=night.party.game.number, hours=night.now / 3600)
    water, sips = seen["water"] / seen["called"], seen["sips"] / players / seen["hours"]
    same_card, no_card = (1 - seen[rest] / seen["rounds"] for rest in (SAME_CARD, NO_CARD))
    whole = seen["whole"] / seen["big"]
    print(f"| {players} | {water:.0%} | {sips:.0f} | {whole:.0%} | {same_card:.0%} | {no_card:.0%} |")
    assert water <= MOST_WATER[players]
    assert sips >= 20
    assert whole >= 0.8


@pytest.mark.parametrize("players", [2, 4, 8])
def test_party_moments_hold_the_table_for_at_most_a_third_of_the_time(players):
    nights = [Night(players, seed, "party") for seed in range(2)]
    held = sum(night.held for night in nights) / sum(night.played for night in nights)
    print(f"{players} players: held for {held:.0%}")
    assert 0.1 < held <= 1 / 3
