"""The real table where people report only what costs a drink, and the round's end."""

from partyuno.uno import events as e
from partyuno.uno import moves as m
from partyuno.uno.cards import KIND_NAMED, check_card
from partyuno.uno.effects import cause_of
from partyuno.uno.events import Events
from partyuno.uno.moves import SeatId
from partyuno.uno.penalty import Penalty
from partyuno.uno.real_table import REPORTABLE, RealTable, checked_count
from partyuno.uno.refusal import Refusal
from partyuno.uno.table import Ending
from partyuno.words.text import Term, Text


class MomentsTable(RealTable):
    name = Term(Text("Real cards"), Text("real cards"))
    help = Text("Tap only what costs something. Works with any box of UNO.")
    counts_cards = False

    def decide(self, seat: SeatId, move: m.Move) -> Events:
        match move:
            case m.Report(moment="uno_missed", count=count):
                yield from self._catch(seat, move.target or seat)
                if count:
                    yield from self.draw(move.target or seat, checked_count(count), "uno_missed")
            case m.Report(moment="no_match", count=int(count)):
                yield from self.draw(move.target or seat, checked_count(count), "no_match")
            case m.Spot():
                yield from self._spot(seat, move)
            case m.Catch(target=target):
                yield from self._catch(seat, target)
            case m.Report(moment=moment):
                yield from self.report_moment(move.target or seat, moment)
            case m.CallUno():
                yield e.UnoCalled(seat)
            case m.RoundOver():
                yield from self.end(move)
            case _:
                raise Refusal("wrong_table", Text("This table reports moments, not single cards."))

    def offers(self, seat: SeatId, step: int) -> list[m.Move]:
        """A real table believes any report, so only those that need nothing filled in are listed."""
        has_limit = self.round.house_rules.hand_limit
        return [m.Report(moment, step=step) for moment in REPORTABLE if has_limit or moment != "knocked_out"]

    def take_cards(self, seat: SeatId, count: int) -> Events:
        yield from ()

    def suggested_ending(self) -> Ending:
        return Ending(self.round.bell_rang, None, ())

    def _catch(self, catcher: SeatId, target: SeatId) -> Events:
        self.round.check_seat(target)
        yield e.UnoMissed(target, catcher if catcher != target else None)

    def _spot(self, seat: SeatId, move: m.Spot) -> Events:
        card, round = move.card, self.round
        if not any(kind.face == card and not kind.wild for kind in round.deck.cards.values()):
            check_card(round.deck, card)
        kind = KIND_NAMED[card]
        if not move.hit:
            yield e.CardSpotted(card, seat, None)
            if kind.wild and kind.moves_hands:
                yield e.HandsSwapped(seat, {})
            elif kind.effect == "skip_all":
                yield from (e.TurnLost(other, "skip", card) for other in round.others(seat))
            return
        if move.played_by:
            round.check_seat(move.played_by)
        yield e.CardSpotted(card, move.played_by, seat)
        if kind.makes_someone_draw:
            penalty = Penalty(checked_count(move.count)) if move.count else Penalty.of(card)
            yield from self.draw_penalty(seat, penalty, card)
        if kind.costs_a_turn(len(round.seats)):
            yield e.TurnLost(seat, cause_of(card), card)
