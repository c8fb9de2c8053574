"""A party as it stands."""

from copy import copy
from typing import Literal, TypeAlias

from msgspec import Struct, field

from partyuno.drinks.events import Drink
from partyuno.drinks.pace import Tone
from partyuno.drinks.tab import Tab
from partyuno.party.state.game import Game
from partyuno.party.state.names import isolated
from partyuno.party.state.presets import PRESETS
from partyuno.party.state.seats import HOST, Claim, Seat, Sender
from partyuno.party.state.settings import Settings
from partyuno.party.state.undo import History
from partyuno.uno.events import TableKind
from partyuno.uno.house_rules import HouseRules
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal, quoted
from partyuno.uno.round import Round
from partyuno.uno.table import Table
from partyuno.uno.table_kinds import TABLES

Phase: TypeAlias = Literal["lobby", "playing", "round_over"]


class Callout(Struct, frozen=True):
    tone: Tone
    who: str
    amount: str
    why: str
    words: str


class Line(Struct, frozen=True, omit_defaults=True):
    """One line of the feed. Screens animate a number once, and never again after a reconnect."""

    kind: str
    text: str
    seat: SeatId | None = None
    seats: tuple[SeatId, ...] = ()
    card: str | None = None
    count: int | None = None
    callout: Callout | None = None
    undid: int | None = None
    by: str | None = None
    number: int = 0
    revision: int = 0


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
    feed: tuple[Line, ...] = ()
    lines: int = 0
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
            raise Refusal("unknown_seat", f"Nobody here has the seat {quoted(seat)}.")
        return self.seats[seat]

    def name(self, holder: str) -> str:
        seat = self.seats.get(holder) or self.departed.get(holder)
        return isolated(seat.name) if seat else "the host"

    def sender(self, key_hash: str) -> Sender | None:
        holder = self.keys.get(key_hash)
        if holder is None:
            return None
        return Sender(host=True) if holder == HOST else Sender(holder, self.seats[holder].host)

    def claim(self, key_hash: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.key_hash == key_hash), None)
