"""A digital game, and a tracked table to which it is reported card by card."""

from random import Random

from msgspec.structs import replace

from partyuno.party.commands.types import SettleStakes
from partyuno.party.gate import decide
from partyuno.party.state.seats import NOBODY, Sender
from partyuno.uno import events as e
from partyuno.uno import moves as m
from partyuno.uno.cards import KIND
from partyuno.uno.chance import Chance
from partyuno.uno.decks import DECKS
from partyuno.uno.decks.deck import card_on
from partyuno.uno.house_rules import HouseRules
from partyuno.uno.legality import legal_moves
from tests.support.table import set_up


class Twins:
    def __init__(self, players, seed, **rule_set):
        self.random, self.now = Random(seed), 0
        swaps = 4 if "house_rules" in rule_set else 0
        # Three decks, since only a digital table knows when the piles run out.
        deck = DECKS[rule_set.get("house_rules", {}).get("deck", "standard")]
        added = HouseRules(blank_wilds=4, swap_wilds=swaps, shuffle_wilds=swaps)
        cards = Chance(self.random).shuffled(deck.unshuffled(3, added))
        hands = {f"p{n}": [cards.pop() for _ in range(7)] for n in range(players)}
        self.digital = set_up(rule_set | {"hands": hands, "draw_pile": cards})
        counts = dict.fromkeys(hands, 7)
        first = card_on(0, self.real.cards.discards[0])
        self.tracked = set_up(rule_set | {"table": "tracked", "counts": counts, "top": first})
        if self.real.side_up:
            self.report("p0", m.FirstCard(self.real.top))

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
        return self._with_players(seat, move, decision.events)

    def _with_players(self, seat, move, events):
        """Only the table can say how many cards came before a colour did."""
        happened = {type(event): event for event in events}
        yield from ((seat, report) for report in self._reports(seat, move, happened))
        drawn, waiting = happened.get(e.CardsDrawn), self.followed.penalty
        if drawn and waiting and waiting.for_color:
            yield drawn.seat, m.Draw(drawn.count)
        if out := happened.get(e.KnockedOut):
            assert self.followed.over_the_limit() == [out.seat]
            yield seat, m.Report("knocked_out", out.seat)
        if ended := happened.get(e.RoundEnded):
            yield seat, m.RoundOver(ended.winner, ended.most_cards)

    def _reports(self, seat, move, happened):
        if isinstance(move, m.Draw):
            if seat in self.followed.penalised and not self.followed.penalty:
                yield m.Draw()  # A victim's first report of a draw is taken as the penalty's.
            yield m.Draw(happened[e.CardsDrawn].count)
        elif isinstance(move, m.Challenge):
            yield m.Challenge(happened[e.ChallengeLost].bluffed, happened[e.CardsDrawn].count)
        elif isinstance(move, m.Play) and KIND[move.card].effect == "discard_all":
            yield replace(move, count=happened[e.CardsDiscarded].count if e.CardsDiscarded in happened else 0)
        else:
            yield move
        if uncovered := happened.get(e.TopUncovered):
            yield m.FirstCard(uncovered.card)

    def report(self, seat, move):
        self.now += 60
        self.tracked = decide(self.tracked, Sender(seat), move, self.now, Chance()).party
        if self.tracked.drinks.cards_owed:
            self.tracked = decide(self.tracked, NOBODY, SettleStakes(), self.now, Chance()).party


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
