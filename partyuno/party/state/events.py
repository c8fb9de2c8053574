"""What happened to a party, apart from cards and drinks. Tags and field names are the stored format."""

from typing import TypeAlias

from partyuno.drinks.events import DrinksEvent, RuleId
from partyuno.party.state.seats import Claim, Seat
from partyuno.party.state.settings import Settings
from partyuno.uno.events import Event, PrivateEvent, TableEvent
from partyuno.uno.moves import SeatId


class SettingsChanged(Event, frozen=True, tag="settings_changed"):
    settings: Settings
    rule_ids: tuple[RuleId, ...] = ()  # Of its drinking rules. Without any, a rule's id is its place.


class KeyIssued(Event, frozen=True, tag="key_issued"):
    """A seat's new key replaces its old one. The host may have several."""

    key_hash: str
    holder: str


class SeatTaken(Event, frozen=True, tag="seat_taken"):
    seat: Seat


class SeatChanged(Event, frozen=True, tag="seat_changed"):
    seat: Seat


class SeatLeft(Event, frozen=True, tag="seat_left"):
    seat: SeatId


class SeatsOrdered(Event, frozen=True, tag="seats_ordered"):
    seats: tuple[SeatId, ...]


class ClaimMade(Event, frozen=True, tag="claim_made"):
    claim: Claim


class ClaimClosed(Event, frozen=True, tag="claim_closed"):
    number: int


class PauseSet(Event, frozen=True, tag="pause_set"):
    paused: bool


class LockSet(Event, frozen=True, tag="lock_set"):
    locked: bool


class TurnSkipped(Event, frozen=True, tag="turn_skipped"):
    seat: SeatId


class GraceEnded(Event, frozen=True, tag="grace_ended"):
    pass


class Reported(Event, frozen=True, tag="reported"):
    """Opens a commit that can be undone. Reports with the same `subject` are the same report."""

    by: str
    about: SeatId | None
    subject: str


class ReportUndone(Event, frozen=True, tag="report_undone"):
    revision: int
    by: str


class NightEnded(Event, frozen=True, tag="night_ended"):
    pass


class NightBegan(Event, frozen=True, tag="night_began"):
    """Wins and sips start afresh. Seats, rules and private choices stay."""


class PartyDeleted(Event, frozen=True, tag="party_deleted"):
    pass


class ReportMerged(PrivateEvent, frozen=True, tag="report_merged"):
    into: int
    first_by: str


PartyEvent: TypeAlias = (
    SettingsChanged
    | KeyIssued
    | SeatTaken
    | SeatChanged
    | SeatLeft
    | SeatsOrdered
    | ClaimMade
    | ClaimClosed
    | PauseSet
    | LockSet
    | TurnSkipped
    | GraceEnded
    | Reported
    | ReportUndone
    | NightEnded
    | NightBegan
    | PartyDeleted
    | ReportMerged
)
AnyEvent: TypeAlias = TableEvent | DrinksEvent | PartyEvent
