"""What happened to a party, apart from cards and drinks. Tags and field names are the stored format."""

from typing import Any, Literal, TypeAlias

from partyuno.drinks.events import DrinksEvent, Grounds, RuleId
from partyuno.party.state.camera import Camera
from partyuno.party.state.seats import Claim, Seat
from partyuno.party.state.settings import Settings
from partyuno.stored import Stored
from partyuno.uno.events import Event, PrivateEvent, TableEvent
from partyuno.uno.moves import SeatId

# A pad's tap is for the seat that was named, or else it is a guess: the phone's owner, or the player on turn.
Basis: TypeAlias = Literal["named", "own", "turn"]


class SettingsChanged(Event, frozen=True, tag="settings_changed"):
    settings: Settings
    rule_ids: tuple[RuleId, ...] = ()  # Of its drinking rules. Without any, a rule's id is its place.


class KeyIssued(Event, frozen=True, tag="key_issued"):
    """A seat's new key replaces its old one. The host may have several."""

    key_hash: str
    holder: str


class HostKeyRevoked(Event, frozen=True, tag="host_key_revoked"):
    key_hash: str


class HostWanted(Event, frozen=True, tag="host_wanted"):
    """The last host went, and nobody was there to take over. The next to join will."""

    wanted: bool = True  # It is false once a host has turned up again.


class Agreed(Event, frozen=True, tag="agreed"):
    """With no host connected, one player is for this. It happens when a second is."""

    seat: SeatId
    subject: str


class SeatTaken(Event, frozen=True, tag="seat_taken"):
    seat: Seat


class SeatChanged(Event, frozen=True, tag="seat_changed"):
    seat: Seat


class SeatLeft(Event, frozen=True, tag="seat_left"):
    seat: SeatId
    removed: bool = False  # By a host.
    last_host: bool = False  # No other was there, so they host again if they come back.


class SeatsOrdered(Event, frozen=True, tag="seats_ordered"):
    seats: tuple[SeatId, ...]


class ClaimMade(Event, frozen=True, tag="claim_made"):
    claim: Claim


class ClaimClosed(Event, frozen=True, tag="claim_closed"):
    number: int


class PauseSet(Event, frozen=True, tag="pause_set"):
    paused: bool
    idle: bool = False  # By itself, since nobody was playing. Any player can end such a pause.


class TimeSkipped(Event, frozen=True, tag="time_skipped"):
    """The server slept, or its clock leapt. It counts as a pause from then until this commit."""

    since: float


class LockSet(Event, frozen=True, tag="lock_set"):
    locked: bool


class TurnSkipped(Event, frozen=True, tag="turn_skipped"):
    seat: SeatId
    by_players: bool = False  # Two of them, with no host connected.


class GraceEnded(Event, frozen=True, tag="grace_ended"):
    pass


class Reported(Event, frozen=True, omit_defaults=True, tag="reported"):
    """Opens a commit that can be undone. Reports with the same `subject` are the same report."""

    by: str
    about: SeatId | None
    subject: str
    device: str = ""  # Tells apart those that hold a host's key.
    # Where cards are counted, what was said is kept, so that it can be worked out again.
    move: dict[str, Any] | None = None  # As the protocol writes it.
    player: SeatId = ""
    basis: Basis | None = None
    doubtful: bool = False  # Its drinks wait until it is settled.


class ReportSettled(Event, frozen=True, tag="report_settled"):
    """It is now known whose move that was. The drinks that follow here belong to it."""

    revision: int


class DrinksWaived(Event, frozen=True, tag="drinks_waived"):
    """Nobody said whose moves those were, so their drinks are never called."""

    revisions: tuple[int, ...]


class Reworked(Stored, frozen=True, omit_defaults=True):
    """What one report comes to now."""

    revision: int
    report: Reported
    events: tuple[TableEvent, ...]
    withdrawn: tuple[Grounds, ...] = ()
    after: int | None = None  # For one that is put in: the report that it follows.


class ReportsReworked(Event, frozen=True, tag="reports_reworked"):
    """A report was changed, removed or put in, and what followed it was worked out again."""

    reports: tuple[Reworked, ...]  # Only those that came out differently, oldest first.
    by: str = ""  # Who changed the first of them, if anyone did.


class ReportUndone(Event, frozen=True, tag="report_undone"):
    revision: int
    by: str


class CameraSet(Event, frozen=True, tag="camera_set"):
    camera: Camera | None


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
    | HostKeyRevoked
    | HostWanted
    | Agreed
    | SeatTaken
    | SeatChanged
    | SeatLeft
    | SeatsOrdered
    | ClaimMade
    | ClaimClosed
    | PauseSet
    | TimeSkipped
    | LockSet
    | TurnSkipped
    | GraceEnded
    | Reported
    | ReportSettled
    | DrinksWaived
    | ReportsReworked
    | ReportUndone
    | CameraSet
    | NightEnded
    | NightBegan
    | PartyDeleted
    | ReportMerged
)
AnyEvent: TypeAlias = TableEvent | DrinksEvent | PartyEvent
