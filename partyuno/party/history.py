"""Recent reports, kept so that they can merge and be undone."""

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinks.events import Share
from partyuno.party.events import Reported
from partyuno.party.game import Game
from partyuno.uno.events import RoundEnded, RoundEvent, RoundStarted

LONGEST_HISTORY = 40


class Entry(Struct, frozen=True):
    revision: int
    at: float
    report: Reported | None  # None for what must be replayed but can't be undone, such as a late joiner.
    text: str
    shares: tuple[Share, ...]
    events: tuple[RoundEvent, ...]
    game_before: Game | None  # Kept when there are events.

    def has(self, *kinds: type) -> bool:
        return any(isinstance(event, kinds) for event in self.events)


History = tuple[Entry, ...]


def undoable(history: History) -> list[Entry]:
    """Newest first. A round's start or end stands in the way of the cards before it, until it is undone."""
    entries, played_on = [], False
    for entry in reversed(history):
        if entry.report and not (played_on and entry.has(RoundStarted)):
            entries.append(entry)
        if entry.has(RoundStarted, RoundEnded):
            break
        played_on = played_on or bool(entry.events)
    return entries


def without(history: History, undone: Entry, game: Game) -> tuple[History, Game]:
    """The history and the game as if that report had not been made. Later ones stand."""
    place = history.index(undone)
    if undone.game_before is None:
        return history[:place] + history[place + 1 :], game
    game, later = undone.game_before.copy(), []
    for entry in history[place + 1 :]:
        later.append(replace(entry, game_before=game.copy()) if entry.events else entry)
        for event in entry.events:
            game.apply(event)
    return (*history[:place], *later), game
