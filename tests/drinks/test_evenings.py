"""Two-hour evenings of `drunk` at `steady`, through the gate, at the forecast's speed of play."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from partyuno.drinks.events import DrinkCalled, GlassSized
from partyuno.drinks.triggers import is_big
from partyuno.party.commands import types as c
from partyuno.party.commands.gate import decide
from partyuno.party.forecast import simulation
from partyuno.party.state.party import Party
from partyuno.party.state.presets import PRESETS
from partyuno.party.state.seats import Sender
from partyuno.party.state.settings import Settings
from partyuno.uno import moves as m
from partyuno.uno.chance import Chance
from partyuno.uno.legality import legal_moves

HOURS, EVENINGS = 2, 8
HOST = Sender(host=True)


class Night:
    def __init__(self, players, seed):
        self.party, self.now, self.random, self.events = Party(), 0, Random(seed), []
        self.do(HOST, c.CreateParty(Settings(PRESETS["drunk"]), "host"))
        for number in range(players):
            self.do(HOST, c.Join(f"P{number}", f"key {number}"))
        while self.now < HOURS * 3600:
            self.turn() if self.party.playing else self.deal()

    def do(self, sender, command):
        decision = decide(self.party, sender, command, self.now, Chance(self.random))
        self.party = decision.party
        self.events += [(self.now, event) for event in decision.events]

    def deal(self):
        self.now += simulation.SECONDS_BETWEEN_ROUNDS * (self.party.phase != "lobby")
        self.do(HOST, c.StartRound())

    def turn(self):
        round = self.party.playing
        self.now += simulation.SECONDS_A_TURN * (not round.has_drawn)
        moves = [move for move in legal_moves(round, round.turn) if not isinstance(move, m.CallUno | m.Catch)]
        card = self.random.choice(
            [getattr(move, "card", None) for move in moves if getattr(move, "color", None) in (None, "red")]
        )
        self.do(
            Sender(round.turn),
            self.random.choice([move for move in moves if getattr(move, "card", None) == card]),
        )
        for seat in self.party.game.round.exposed:
            self.now += 2
            if self.random.random() < simulation.UNO_CALLS_MISSED:
                self.do(Sender(round.seat_after(seat)), m.Catch(seat))
            else:
                self.do(Sender(seat), m.CallUno())

    def of_kind(self, kind):
        return [(at, event) for at, event in self.events if isinstance(event, kind)]


@pytest.mark.parametrize("players", range(2, 11))
def test_few_calls_are_water_big_moments_land_whole_and_people_still_drink(players):
    seen, sizes = Counter(), []
    for seed in range(EVENINGS):
        night = Night(players, seed)
        for _, called in night.of_kind(DrinkCalled):
            calls = called.by_amount()
            assert called.drink.when != "identical_played" or len(calls) == 1
            seen.update(calls=len(calls), water=sum(amount.water for amount in calls))
            for share in called.shares:
                seen["sips"] += share.amount.sips
                if is_big(called.drink):
                    seen.update(big=1, whole=share.amount.sips == called.drink.amount.paced_sips)
        resizings = night.of_kind(GlassSized)
        assert all(later - earlier >= 600 for (earlier, _), (later, _) in pairwise(resizings))
        sizes.append(night.party.drinks.glasses.size)
    water, whole = seen["water"] / seen["calls"], seen["whole"] / seen["big"]
    sips, gap = seen["sips"] / players / HOURS / EVENINGS, 3600 * HOURS * EVENINGS / seen["calls"]
    usual_size = sorted(sizes)[EVENINGS // 2]
    print(f"| {players} | {usual_size} | {sips:.1f} | {water:.0%} | {whole:.0%} | {gap:.0f} s |")
    assert water <= (0.15 if players == 2 else 0.1)
    assert whole >= 0.9
    assert sips >= 17
