"""Who is there to drink."""

from collections.abc import Container, Iterable, Sequence

from msgspec import Struct

from partyuno.drinks.events import Drink
from partyuno.uno.moves import SeatId


class Payers(Struct, frozen=True):
    circle: Sequence[SeatId]  # Those playing, clockwise.
    # Bots, seats that a bot minds, and those who sit out or left.
    abstaining: frozenset[SeatId] = frozenset()
    phoneless: frozenset[SeatId] = frozenset()
    away: frozenset[SeatId] = frozenset()
    may_draw: Container[SeatId] = ()  # Those who are still in a round that nobody has won.

    def with_phones(self) -> list[SeatId]:
        """Those who can race and vote."""
        return [seat for seat in self.among(self.circle) if seat not in self.phoneless | self.away]

    def lack_phones(self, needed: int) -> bool:
        """Whether enough people are there for a race or a vote, and too few of them have a phone."""
        people = self.among(self.circle)
        return len(set(people) - self.phoneless) < needed <= len(people)

    def is_short_of_racers(self) -> bool:
        """Whether there are phones enough for a race, but too many of them are away."""
        return len(self.with_phones()) < 2 <= len(set(self.among(self.circle)) - self.phoneless)

    def among(self, seats: Iterable[SeatId]) -> list[SeatId]:
        return [seat for seat in seats if seat not in self.abstaining]

    def pickable_by(self, chooser: SeatId) -> list[SeatId]:
        return [seat for seat in self.circle if seat != chooser and seat not in self.abstaining]

    def for_rule(self, who: str, drink: Drink) -> list[SeatId]:
        return self.able_to_take(drink, self._meant_by(who, drink))

    def able_to_take(self, drink: Drink, seats: Iterable[SeatId]) -> list[SeatId]:
        """A bot never drinks, but it draws cards like anyone."""
        if drink.amount.cards and not drink.makes_rule:
            return [seat for seat in seats if seat in self.may_draw]
        return self.among(seats)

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
