"""The real table where people report only what costs a drink, and the round's end."""

from collections.abc import Callable

from partyuno.uno import events as e
from partyuno.uno import moves as m
from partyuno.uno.events import Events
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal, quoted
from partyuno.uno.table import Ending, Table
from partyuno.words.text import Term, Text

REPORTABLE: dict[str, Callable[[SeatId], e.Event]] = {
    "no_match": lambda seat: e.CardsDrawn(seat, None, "no_match"),
    "turn_lost": lambda seat: e.TurnLost(seat, "reported"),
    "identical_played": e.IdenticalPlayed,
    "uno_missed": lambda seat: e.UnoMissed(seat, None),
    "penalty_drawn": lambda seat: e.CardsDrawn(seat, None, "penalty"),
    "uno_called": e.UnoCalled,
    "challenge_lost": lambda seat: e.ChallengeLost(seat, None),
    "jumped_in": e.JumpedIn,
    "hands_swapped": lambda seat: e.HandsSwapped(seat, {}),
}


class MomentsTable(Table):
    name = Term(Text("Real cards"), Text("real cards"))
    help = Text("Use your own deck. Tap only what costs a drink.")
    holds_cards = False
    counts_cards = False

    def decide(self, seat: SeatId, move: m.Move) -> Events:
        match move:
            case m.Report(moment="uno_missed"):
                yield from self.catch(seat, move.target or seat)
            case m.Catch(target=target):
                yield from self.catch(seat, target)
            case m.Report(moment=moment):
                if moment not in REPORTABLE:
                    raise Refusal(
                        "not_reportable",
                        Text("{moment} can't be reported as a moment.", moment=quoted(moment)),
                    )
                self.round.check_seat(move.target or seat)
                yield REPORTABLE[moment](move.target or seat)
            case m.CallUno():
                yield e.UnoCalled(seat)
            case m.RoundOver():
                yield from self.end(move)
            case _:
                raise Refusal("wrong_table", Text("This table reports moments, not single cards."))

    def offers(self, seat: SeatId, step: int) -> list[m.Move]:
        """A real table believes any report, so only those that need nothing filled in are listed."""
        return [m.Report(moment, step=step) for moment in REPORTABLE]

    def suggested_ending(self) -> Ending:
        return Ending(self.round.bell_rang, None, ())

    def catch(self, catcher: SeatId, target: SeatId) -> Events:
        self.round.check_seat(target)
        yield e.UnoMissed(target, catcher if catcher != target else None)

    def end(self, move: m.RoundOver) -> Events:
        for seat in (move.winner, *move.most_cards):
            self.round.check_seat(seat)
        if move.winner in move.most_cards:
            raise Refusal(
                "winner_holds_most", Text("{name} can't both win and hold the most cards."), move.winner
            )
        yield e.RoundEnded(move.winner, tuple(dict.fromkeys(move.most_cards)))
