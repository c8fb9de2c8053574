"""What a recap is made from, counted as the events go by."""

from msgspec import Struct
from msgspec.structs import replace

from partyuno.uno import events as e
from partyuno.uno.moves import SeatId
from partyuno.uno.round import Round
from partyuno.uno.table_kinds import TABLES

MOST_SAMPLES = 64

Score = dict[SeatId, int]


def _plus(score: Score, more: Score) -> Score:
    return score | {seat: score.get(seat, 0) + amount for seat, amount in more.items()}


def _best(score: Score, more: Score) -> Score:
    return score | {seat: max(score.get(seat, 0), amount) for seat, amount in more.items()}


def a_win_for(*seats: SeatId | None) -> Score:
    return dict.fromkeys(filter(None, seats), 1)


class Feats(Struct, frozen=True):
    wins: Score = {}
    lost_turns: Score = {}
    catches: Score = {}
    biggest_draw: Score = {}
    comeback: Score = {}  # The biggest hand from which a seat went on to win.
    flips: Score = {}

    def plus(self, other: "Feats") -> "Feats":
        return Feats(
            _plus(self.wins, other.wins),
            _plus(self.lost_turns, other.lost_turns),
            _plus(self.catches, other.catches),
            _best(self.biggest_draw, other.biggest_draw),
            _best(self.comeback, other.comeback),
            _plus(self.flips, other.flips),
        )


class Tally(Struct, frozen=True):
    """One round's. Hand sizes are thinned as it goes on, so a long round costs no more than a short one."""

    feats: Feats = Feats()
    peaks: Score = {}
    hand_sizes: tuple[Score, ...] = ()
    turns: int = 0
    turns_a_sample: int = 1

    def after(self, event: e.Event, round: Round) -> "Tally":
        """The tally with this event, which `round` already shows."""
        if type(event) not in _FEATS:
            return self
        match event:
            case e.TurnStarted():
                return self._sampled(round)
            case e.CardsDrawn(seat, count, guessed=False) if count and count > 0:
                tally = replace(self, peaks=_best(self.peaks, {seat: round.counts[seat]}))
                return tally._with(Feats(biggest_draw={seat: count})) if count > 1 else tally
            case e.TurnLost(seat):
                return self._with(Feats(lost_turns={seat: 1}))
            case e.SideTurned(_, str(seat)):
                return self._with(Feats(flips={seat: 1}))
            case e.UnoMissed(_, catcher) if catcher:
                return self._with(Feats(catches={catcher: 1}))
            case e.RoundEnded(winner, _, partner) if winner:
                peak = self.peaks.get(winner, 0)
                came_back = peak > round.house_rules.hand_size and TABLES[round.table].counts_cards
                tally = self._with(
                    Feats(wins=a_win_for(winner, partner), comeback={winner: peak} if came_back else {})
                )
                return replace(tally, hand_sizes=(*self.hand_sizes, round.counts.copy()))
        return self

    def _with(self, feats: Feats) -> "Tally":
        return replace(self, feats=self.feats.plus(feats))

    def _sampled(self, round: Round) -> "Tally":
        sizes, stride = self.hand_sizes, self.turns_a_sample
        if self.turns % stride == 0:
            if len(sizes) == MOST_SAMPLES:
                sizes, stride = sizes[::2], stride * 2
            sizes += (round.counts.copy(),)
        return Tally(self.feats, self.peaks, sizes, self.turns + 1, stride)


_FEATS = {e.SideTurned, e.TurnStarted, e.CardsDrawn, e.TurnLost, e.UnoMissed, e.RoundEnded}
