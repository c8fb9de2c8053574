"""A seeded evening of random legal play through the gate, with people who answer whatever is on stage."""

from collections import Counter
from random import Random
from typing import NamedTuple

from partyuno.drinks.events import DrinkCalled
from partyuno.party.commands import types as c
from partyuno.party.due import next_due
from partyuno.party.forecast import simulation
from partyuno.party.gate import decide
from partyuno.party.parsing.rule_sets import settings_from
from partyuno.party.state.party import Party
from partyuno.party.state.seats import Rank, Sender
from partyuno.uno import moves as m
from partyuno.uno.chance import Chance
from partyuno.uno.legality import legal_moves

HOST = Sender(rank=Rank.HOST)
# How long each person takes to answer, from and to.
ANSWER_SECONDS = {
    "slowest": (0.5, 3),
    "voted": (3, 12),
    "minority": (3, 12),
    "rule": (8, 30),
    "dare": (10, 28),
}


class Night:
    def __init__(self, players, seed, preset="drunk", hours=2, seconds_a_turn=9):
        self.seconds_a_turn = seconds_a_turn
        self.party, self.now, self.random = Party(), 0, Random(seed)
        self.events = []  # Each with its round's number.
        self.held = self.played = 0
        settings = settings_from({"preset": preset, "house_rules": {"round_minutes": 15}})
        self.do(HOST, c.CreateParty(settings, "host"))
        for number in range(players):
            self.do(HOST, c.Join(f"P{number}", f"key {number}"))
        while self.now < hours * 3600:
            self.play_round()
            self.now += simulation.SECONDS_BETWEEN_ROUNDS

    def do(self, sender, command):
        decision = decide(self.party, sender, command, self.now, Chance(self.random))
        self.party = decision.party
        self.events += [(self.party.game.number, event) for event in decision.events]

    def wait(self, seconds):
        self.now += seconds
        while (due := next_due(self.party, awake_since=0)) and due.at <= self.now:
            self.do(due.sender, due.command)

    def play_round(self):
        began = self.now
        self.do(HOST, c.StartRound())
        while self.party.playing or self.party.drinks.stage:
            self.act() if self.party.drinks.stage else self.turn()
        self.played += self.now - began

    def turn(self):
        self.wait(self.seconds_a_turn * (not self.party.playing.has_drawn))
        if (round := self.party.playing) is None:
            return
        moves = [move for move in legal_moves(round, round.turn) if not isinstance(move, m.CallUno | m.Catch)]
        card = self.random.choice(
            [getattr(move, "card", None) for move in moves if getattr(move, "color", None) in (None, "red")]
        )
        chosen = self.random.choice([move for move in moves if getattr(move, "card", None) == card])
        self.do(Sender(round.turn), chosen)
        for seat in self.party.game.round.exposed:
            if self.party.drinks.stage or self.random.random() >= simulation.UNO_CALLS_MISSED:
                self.do(Sender(seat), m.CallUno())
            else:
                self.now += 2
                self.do(Sender(round.seat_after(seat)), m.Catch(seat))

    def act(self):
        began, drinks = self.now, self.party.drinks
        if not drinks.result(number := drinks.stage.number):
            prompt = drinks.prompt(number)
            delays = {seat: self.random.uniform(*ANSWER_SECONDS[prompt.kind]) for seat in prompt.waiting_for}
            for seat in sorted(delays, key=delays.get):
                self.now = drinks.stage.shown_at + delays[seat]
                answer = {
                    "slowest": c.Race(number, round(1000 * delays[seat])),
                    "voted": c.Vote(number, self.random.choice(list(delays))),
                    "minority": c.TakeSide(number, round(delays[seat]) % 2),
                    "rule": c.MakeRule(number, offer=0),
                    "dare": c.AnswerDare(number, done=True),
                }
                self.do(Sender(seat), answer[prompt.kind])
        else:
            self.wait(max(0, next_due(self.party, awake_since=0).at - self.now) + 1e-6)
        self.held += self.now - began

    def of_kind(self, kind):
        return [(round, event) for round, event in self.events if isinstance(event, kind)]


class MeasuredPace(NamedTuple):
    water: float
    sips_an_hour: float
    minutes_on_water: float  # In an hour.


def pace_of(nights):
    """Water is counted for each player called."""
    seen = Counter()
    for night in nights:
        for _, called in night.of_kind(DrinkCalled):
            for share in called.shares:
                seen.update(called=1, water=share.amount.water, sips=share.amount.sips)
                if share.amount.sips and (until := share.allowance.water_until):
                    seen.update(seconds=min(until, night.now) - share.allowance.at)
        seen.update(seat_hours=len(night.party.seats) * night.now / 3600)
    hours = seen["seat_hours"]
    return MeasuredPace(seen["water"] / seen["called"], seen["sips"] / hours, seen["seconds"] / 60 / hours)


def share_held(nights):
    """Of the time in play, how much the stage takes."""
    return sum(night.held for night in nights) / sum(night.played for night in nights)
