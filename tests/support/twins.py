"""A digital game, and a tracked table to which it is reported card by card."""

from random import Random

from partyuno.party.gate import decide
from partyuno.party.replay import set_up
from partyuno.party.state.seats import Sender
from partyuno.uno import events as e
from partyuno.uno import moves as m
from partyuno.uno.cards import deck
from partyuno.uno.chance import Chance
from partyuno.uno.house_rules import HouseRules
from partyuno.uno.legality import legal_moves


class Twins:
    def __init__(self, players, seed, **rule_set):
        self.random, self.now = Random(seed), 0
        swaps = 4 if "house_rules" in rule_set else 0
        # Three decks, since only a digital table knows when the piles run out.
        cards = Chance(self.random).shuffled(
            deck(3, HouseRules(blank_wilds=4, swap_wilds=swaps, shuffle_wilds=swaps))
        )
        hands = {f"p{n}": [cards.pop() for _ in range(7)] for n in range(players)}
        self.digital = set_up(rule_set | {"hands": hands, "draw_pile": cards})
        counts = dict.fromkeys(hands, 7)
        self.tracked = set_up(rule_set | {"table": "tracked", "counts": counts, "top": self.real.top})

    @property
    def real(self):
        return self.digital.game.round

    @property
    def followed(self):
        return self.tracked.game.round

    def move(self):
        """Makes a random move at the digital table, and returns what people would report of it."""
        offers = [(seat, move) for seat in self.real.seats for move in legal_moves(self.real, seat)]
        if self.real.last_drawer:  # Right after a draw, reports can't tell a jump-in from a turn.
            offers = [
                (seat, move)
                for seat, move in offers
                if seat == self.real.turn or not isinstance(move, m.Play)
            ]
        [(seat, move)] = self.random.choices(
            offers, [20 if isinstance(move, m.Play) else 3 for _, move in offers]
        )
        self.now += 60
        decision = decide(self.digital, Sender(seat), move, self.now, Chance(self.random))
        self.digital = decision.party
        return ((seat, report) for report in self._reports(seat, move, decision.events))

    def _reports(self, seat, move, events):
        happened = {type(event): event for event in events}
        if isinstance(move, m.Draw):
            if seat in self.followed.penalised and not self.followed.pending:
                yield m.Draw()  # A victim's first report of a draw is taken as the penalty's.
            yield m.Draw(happened[e.CardsDrawn].count)
        elif isinstance(move, m.Challenge):
            yield m.Challenge(happened[e.ChallengeLost].bluffed)
        else:
            yield move
        if out := happened.get(e.KnockedOut):
            assert self.followed.over_the_limit() == [out.seat]
            yield m.Report("knocked_out", out.seat)
        if ended := happened.get(e.RoundEnded):
            yield m.RoundOver(ended.winner, ended.most_cards)

    def report(self, seat, move):
        self.now += 60
        self.tracked = decide(self.tracked, Sender(seat), move, self.now, Chance()).party


def turns_shown_rightly(preset, rounds):
    """The share of them, at a table of six where one play in twenty is not reported."""
    right = looks = 0
    for seed in range(rounds):
        twins = Twins(6, seed, preset=preset)
        while not twins.real.ended:
            for seat, report in twins.move():
                if not (isinstance(report, m.Play) and twins.random.random() < 0.05):
                    twins.report(seat, report)  # A refusal would raise.
            if twins.real.turn and not twins.real.has_drawn:
                right, looks = right + (twins.followed.turn == twins.real.turn), looks + 1
    return right / looks
