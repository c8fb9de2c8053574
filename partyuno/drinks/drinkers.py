"""Who is there to drink."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from partyuno.drinks.events import Drink
from partyuno.uno.moves import SeatId


class Drinkers(Struct, frozen=True):
    circle: Sequence[SeatId]  # Those playing, clockwise.
    abstaining: frozenset[SeatId] = (
        frozenset()
    )  # Bots, seats that a bot minds, and those who sit out or left.
    phoneless: frozenset[SeatId] = frozenset()
    away: frozenset[SeatId] = frozenset()

    def with_phones(self) -> list[SeatId]:
        """Those who can race and vote."""
        return [seat for seat in self.among(self.circle) if seat not in self.phoneless | self.away]

    def is_short_of_racers(self) -> bool:
        """Whether there are phones enough for a race, but too many of them are away."""
        return len(self.with_phones()) < 2 <= len(set(self.among(self.circle)) - self.phoneless)

    def among(self, seats: Iterable[SeatId]) -> list[SeatId]:
        return [seat for seat in seats if seat not in self.abstaining]

    def pickable_by(self, chooser: SeatId) -> list[SeatId]:
        return [seat for seat in self.circle if seat != chooser and seat not in self.abstaining]

    def for_rule(self, who: str, drink: Drink) -> list[SeatId]:
        return self.among(self._meant_by(who, drink))

    def _meant_by(self, who: str, drink: Drink) -> Sequence[SeatId]:
        circle, player = self.circle, drink.about
        match who:
            case "everyone":
                return circle
            case "others":
                return [seat for seat in circle if seat != player]
            case "left" | "right" if player in circle:
                return [circle[(circle.index(player) + (1 if who == "left" else -1)) % len(circle)]]
            case "next" if drink.following:
                return [drink.following]
            case "player":
                return [player]
        return []
