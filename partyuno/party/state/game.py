"""The cards' side of a party: the round, and what rounds have come to. Undo rewinds exactly this."""

from msgspec import Struct
from msgspec.structs import replace

from partyuno.party.state.feats import Feats, Tally
from partyuno.uno.events import HiddenEvent, RoundEvent, RoundStarted
from partyuno.uno.moves import SeatId
from partyuno.uno.round import Round


class Game(Struct):
    round: Round | None = None
    number: int = 0
    tally: Tally = Tally()
    earlier: Feats = Feats()

    def copy(self) -> "Game":
        twin = replace(self)
        twin.round = self.round.copy() if self.round else None
        return twin

    def apply(self, event: RoundEvent) -> None:
        if isinstance(event, RoundStarted):
            self.earlier = self.tonight()
            self.round, self.tally = Round.started(event), Tally()
            self.number += 1
        elif self.round:
            self.round.apply(event)
            if not isinstance(event, HiddenEvent):
                self.tally = self.tally.after(event, self.round)

    def tonight(self) -> Feats:
        return self.earlier.plus(self.tally.feats)

    def wins(self, seat: SeatId) -> int:
        return self.earlier.wins.get(seat, 0) + self.tally.feats.wins.get(seat, 0)
