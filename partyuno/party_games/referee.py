"""What a game has to go on, and can ask for."""

from collections.abc import Callable, Generator

from msgspec import Struct

from partyuno.drinks.events import LinesDrawn
from partyuno.drinks.lines import LineKind, PartyLines
from partyuno.drinks.lines.names import with_names
from partyuno.drinks.pacing import Pacing
from partyuno.drinks.payers import Payers
from partyuno.party_games.timing import Timing
from partyuno.stored import MOST_PROMPTS
from partyuno.uno.chance import Chance
from partyuno.uno.events import Event
from partyuno.uno.moves import SeatId


class Referee(Struct, frozen=True):
    pacing: Pacing
    chance: Chance
    timing: Timing
    lines: PartyLines
    name_of: Callable[[SeatId], str]
    round: int  # The number of this one, or between rounds of the next.

    @property
    def payers(self) -> Payers:
        return self.pacing.payers

    @property
    def has_room(self) -> bool:
        """One game too many is never announced, so that what is announced can be answered."""
        return len(self.pacing.drinks.prompts) < MOST_PROMPTS

    def draw_lines(
        self, kind: LineKind, player: SeatId, count: int = 1, only_ours: bool = False
    ) -> Generator[Event, None, tuple[str, ...]]:
        """With no repeat until all of their kind are used."""
        groups = (PartyLines(self.lines.tone) if only_ours else self.lines).by_precedence(kind)
        drawn = self.pacing.drinks.drawn.get(kind, frozenset())
        whole = {entry for group in groups for entry in group}
        used_up = len(whole - drawn) < min(count, len(whole))
        fresh = ([entry for entry in group if used_up or entry not in drawn] for group in groups)
        in_order = dict.fromkeys(entry for group in fresh for entry in self.chance.shuffled(group))
        entries, people = tuple(in_order)[:count], self.payers.players()
        yield LinesDrawn(kind, entries, reshuffled=used_up and not only_ours)
        # A line names bots only if there is nobody else to name.
        named = people if len(people) > 1 else self.payers.circle
        return tuple(with_names(entry, player, named, self.name_of, self.chance) for entry in entries)
