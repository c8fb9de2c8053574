"""Recent reports, kept so that they can merge and be undone."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinks.pace import Amount
from partyuno.drinks.state import Poured
from partyuno.party.state.events import Reported
from partyuno.party.state.game import Game
from partyuno.party.state.notes import Note
from partyuno.party.state.seats import CAMERA, Sender
from partyuno.uno.cards import is_number
from partyuno.uno.events import PenaltySet, RoundEnded, RoundEvent, RoundStarted
from partyuno.uno.moves import SeatId
from partyuno.uno.round import Round
from partyuno.uno.table_kinds import known_counts

Kind = TypeVar("Kind")


class Backdrop(Struct, frozen=True):
    """What a round's start or end replaces, apart from the game."""

    round_began: float
    first_step: int
    paused_at: float | None
    night_over: bool
    for_most_cards: dict[SeatId, Amount]


class Entry(Struct, frozen=True, dict=True):
    revision: int
    at: float
    report: Reported | None  # None for what must be replayed but can't be undone, such as a late joiner.
    headline: Note | None
    poured: Poured
    events: tuple[RoundEvent, ...]
    game_before: Game | None  # Kept when there are events.
    backdrop_before: Backdrop | None = None  # Kept when a round starts or ends.
    sequels: tuple[int, ...] = ()  # The later revisions that poured for it.
    final: bool = False  # It can still be merged with, but no longer undone.

    @property
    def revisions(self) -> tuple[int, ...]:
        return (self.revision, *self.sequels)

    @property
    def said(self) -> dict[str, Any]:
        return (self.report and self.report.move) or {}

    @property
    def round_before(self) -> Round:
        assert self.game_before
        assert self.game_before.round
        return self.game_before.round

    @property
    def has_sums(self) -> bool:
        return any(called.drink.added_up for _, called in self.poured)

    @property
    def by_camera(self) -> bool:
        return self.report is not None and self.report.by == CAMERA

    @property
    def cards(self) -> tuple[str | None, str | None]:
        return self.said.get("card"), self.said.get("with")

    def each(self, kind: type[Kind]) -> list[Kind]:
        return [event for event in self.events if isinstance(event, kind)]

    def has(self, *kinds: type) -> bool:
        return any(isinstance(event, kinds) for event in self.events)


History = tuple[Entry, ...]


def undoable(history: History) -> list[Entry]:
    """Newest first. What later reports have built on is undone only after them."""
    entries, played_on = [], False
    for entry in reversed(history):
        built_on = played_on and entry.has(RoundStarted, PenaltySet)
        if entry.report and not (entry.final or built_on):
            entries.append(entry)
        if entry.has(RoundStarted, RoundEnded):
            break
        played_on = played_on or bool(entry.events)
    return entries


def editable(history: History) -> list[Entry]:
    """This round's reports that can be worked out again, newest first."""
    this_round = takewhile(lambda entry: not entry.has(RoundStarted, RoundEnded), reversed(history))
    return [entry for entry in this_round if entry.report and entry.report.move and entry.game_before]


def last_move(history: History) -> Entry | None:
    """This round's latest card or draw."""
    return next(
        (entry for entry in editable(history) if entry.said["type"] in ("flip", "play", "draw")), None
    )


def held_for_the_camera(history: History) -> list[Entry]:
    """Its reports whose drinks wait, oldest first."""
    return [entry for entry in history if entry.by_camera and entry.report and entry.report.doubtful]


def open_for_a_pair(history: History) -> Entry | None:
    """The latest move, if it was one number card under the `pairs` rule. An UNO call may have come since."""
    for entry in editable(history):
        round, said = entry.game_before and entry.game_before.round, entry.said
        if said["type"] != "uno":
            is_single = said["type"] == "play" and is_number(said["card"]) and not said.get("with")
            return entry if round and round.house_rules.pairs and is_single else None
    return None


def place_of(history: History, revision: int) -> int:
    return next(place for place, entry in enumerate(history) if entry.revision == revision)


def game_at(history: History, place: int, game: Game) -> Game:
    """A copy of the game as it stood before that place. `game` is how it stands after them all."""
    return next((entry.game_before for entry in history[place:] if entry.game_before), game).copy()


def with_later(history: History, place: int, later: Iterable[Entry], game: Game) -> tuple[History, Game]:
    """The history and the game, with these entries instead of all from that place on."""
    game, entries = game_at(history, place, game), []
    for entry in later:
        entries.append(replace(entry, game_before=game.copy()) if entry.events else entry)
        for event in entry.events:
            game.apply(event)
    return (*history[:place], *entries), game


def cut_off(history: History) -> History:
    """Cards can't be rewound past a change of players or of table. A moment has only its drinks to undo."""
    still_undoable = [
        entry
        for entry in undoable(history)
        if not entry.has(RoundStarted, RoundEnded) and not _moves_cards(entry.game_before)
    ]
    return tuple(
        replace(entry, events=(), game_before=None, final=entry not in still_undoable) for entry in history
    )


def _moves_cards(game: Game | None) -> bool:
    return game is not None and known_counts(game.round) is not None


def with_sequel(history: History, revision: int, sequel: int, poured: Poured) -> History:
    """A drink that waited, for an answer or out of doubt, is undone with the report that caused it."""
    return tuple(
        replace(entry, poured=entry.poured + poured, sequels=(*entry.sequels, sequel))
        if revision in entry.revisions
        else entry
        for entry in history
    )


def may_undo(sender: Sender, entry: Entry) -> bool:
    if entry.report is None:
        return False
    held_most = (seat for ended in entry.each(RoundEnded) for seat in ended.most_cards)
    return sender.host or entry.by_camera or sender.id in (entry.report.by, entry.report.about, *held_most)
