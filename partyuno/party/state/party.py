"""A party as it stands."""

from copy import copy
from typing import Literal, TypeAlias

from msgspec import Struct, field

from partyuno.drinks.events import Drink
from partyuno.drinks.tab import Tab
from partyuno.party.state.game import Game
from partyuno.party.state.notes import Note
from partyuno.party.state.presets import PRESETS
from partyuno.party.state.seats import HOST, Claim, Roster, Seat, Sender
from partyuno.party.state.settings import Settings
from partyuno.party.state.undo import History
from partyuno.uno.events import TableKind
from partyuno.uno.house_rules import HouseRules
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal, quoted
from partyuno.uno.round import Round
from partyuno.uno.table import Table
from partyuno.uno.table_kinds import TABLES
from partyuno.words.text import Text

Phase: TypeAlias = Literal["lobby", "playing", "round_over"]


class Pick(Struct, frozen=True):
    number: int
    revision: int
    at: float
    drink: Drink


class Party(Struct):
    """Apart from `game`, its fields are replaced and never changed, so a copy is cheap."""

    settings: Settings = Settings(PRESETS["classic"])
    revision: int = 0
    seats: dict[SeatId, Seat] = {}  # Clockwise.
    departed: dict[SeatId, Seat] = {}  # Recaps still name them.
    keys: dict[str, str] = {}  # A key's hash, to its seat or `HOST`.
    claims: tuple[Claim, ...] = ()
    game: Game = field(default_factory=Game)
    history: History = ()
    tabs: dict[SeatId, Tab] = {}
    picks: tuple[Pick, ...] = ()
    picks_offered: int = 0
    feed: tuple[Note, ...] = ()
    notes_made: int = 0
    locked: bool = False
    night_over: bool = False
    deleted: bool = False
    # The revisions at which the table last moved, and before that. A move answers one.
    step: int = 0
    step_before: int = 0
    first_step: int = 0  # Of this round.
    moved_at: float = 0
    turn_began: float = 0
    round_began: float = 0
    exposed_at: float = 0
    in_grace: bool = False
    paused_at: float | None = None

    def copy(self) -> "Party":
        twin = copy(self)
        twin.game = self.game.copy()
        return twin

    @property
    def playing(self) -> Round | None:
        round = self.game.round
        return round if round and not round.ended else None

    @property
    def phase(self) -> Phase:
        return "playing" if self.playing else "round_over" if self.game.round else "lobby"

    @property
    def table(self) -> TableKind:
        round = self.playing
        return round.table if round else self.settings.table

    @property
    def traits(self) -> type[Table]:
        return TABLES[self.table]

    @property
    def house_rules(self) -> HouseRules:
        round = self.playing
        return round.house_rules if round else self.settings.rule_set.house_rules

    def players(self) -> tuple[SeatId, ...]:
        """Those who are, or would be, dealt in."""
        table = self.table
        return tuple(seat.id for seat in self.seats.values() if seat.plays_at(table))

    def seat(self, seat: SeatId | None) -> Seat:
        if seat not in self.seats:
            raise Refusal("unknown_seat", Text("Nobody here has the seat {seat}.", seat=quoted(seat)))
        return self.seats[seat]

    @property
    def roster(self) -> Roster:
        return Roster(self.seats, self.departed)

    def name(self, seat: SeatId) -> str:
        return self.roster.name(seat)

    def sender(self, key_hash: str) -> Sender | None:
        holder = self.keys.get(key_hash)
        if holder is None:
            return None
        return Sender(host=True) if holder == HOST else Sender(holder, self.seats[holder].host)

    def claim(self, key_hash: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.key_hash == key_hash), None)
