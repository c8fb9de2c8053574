"""A typed line may name players. The names are filled in when it comes up."""

from collections.abc import Callable, Sequence

from partyuno.drinks.lines import PLACEHOLDER
from partyuno.uno.chance import Chance
from partyuno.uno.moves import SeatId

_NO_SLASH = str.maketrans("/／", "∕∕")  # A slash in a name would split a pair of answers in the wrong place.


def with_names(
    line: str, player: SeatId, people: Sequence[SeatId], name_of: Callable[[SeatId], str], chance: Chance
) -> str:
    """`people` sit clockwise. `player` is whom the line is for, or who set it off."""
    if not PLACEHOLDER.search(line):
        return line
    circle = list(people) if player in people else [player, *people]
    place = circle.index(player)
    other = chance.one_of([seat for seat in circle if seat != player] or circle)
    seats = {
        **dict.fromkeys(("player", "player1"), player),
        **dict.fromkeys(("other", "player2"), other),
        "left": circle[(place + 1) % len(circle)],
        "right": circle[place - 1],
    }
    return PLACEHOLDER.sub(lambda found: name_of(seats[found[1]]).translate(_NO_SLASH), line)
