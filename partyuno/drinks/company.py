"""Who is there to drink."""

from collections.abc import Sequence

from msgspec import Struct

from partyuno.uno.moves import SeatId


class Company(Struct, frozen=True):
    circle: Sequence[SeatId]  # Those playing, clockwise.
    abstaining: frozenset[SeatId] = frozenset()  # Bots, and seats that a bot is minding.
    phoneless: frozenset[SeatId] = frozenset()

    def pickable_by(self, chooser: SeatId) -> list[SeatId]:
        return [seat for seat in self.circle if seat != chooser and seat not in self.abstaining]

    def meant_by(self, who: str, player: SeatId) -> Sequence[SeatId]:
        circle = self.circle
        match who:
            case "everyone":
                return circle
            case "others":
                return [seat for seat in circle if seat != player]
            case "left" | "right" if player in circle:
                return [circle[(circle.index(player) + (1 if who == "left" else -1)) % len(circle)]]
            case "player":
                return [player]
        return []
