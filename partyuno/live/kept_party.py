"""A running party as `Parties` keeps it: its attendance is stored, and it ends if a flush loses a commit."""

from contextlib import suppress

from partyuno.live.attendance import Attendance, keys_of
from partyuno.live.audience import Screen
from partyuno.live.database import unwritable_disk
from partyuno.live.running import RunningParty, Surroundings
from partyuno.party.commands.types import Command
from partyuno.party.gate import Decision
from partyuno.party.state.party import Party
from partyuno.uno.moves import Move
from partyuno.uno.refusal import Refusal

STORED_WITHIN_SECONDS = 60  # A member who keeps reconnecting is not worth a write each time.


class KeptParty(RunningParty):
    def __init__(
        self, code: str, party: Party, commits: int, around: Surroundings, last_at: float, stored: Attendance
    ) -> None:
        super().__init__(code, party, commits, around, last_at)
        self.is_lost = False  # It is ahead of the disk, so it may neither be shown nor be built on.
        self._stored, self._member_seen_at = stored, stored.member_seen_at

    def attendance(self) -> Attendance:
        if any(screen.key_hash in self.party.people.keys for screen in self.audience.screens):
            self._member_seen_at = self._around.clock()
        return Attendance(self._member_seen_at, keys_of(self.party))

    def note_a_member(self) -> None:
        self._member_seen_at = self._around.clock()
        self.store_attendance()

    def store_attendance(self) -> None:
        present, stored = self.attendance(), self._stored
        is_stale = abs(present.member_seen_at - stored.member_seen_at) > STORED_WITHIN_SECONDS
        if (is_stale or present.keys != stored.keys) and not (self.is_lost or self.party.deleted):
            with suppress(Refusal):  # A member can still come and watch while the disk is failing.
                self._around.store.set_attendance(self.code, present)
                self._stored = present

    def _check_room(self, command: Move | Command | None = None) -> None:
        if self.is_lost:  # A request may have been holding it while the flush failed.
            raise unwritable_disk()
        super()._check_room(command)

    def _adopt(self, decision: Decision, still_since: float | None) -> None:
        super()._adopt(decision, still_since)
        # Nothing has yielded, so a new key is in the same batch as the commit that gave it.
        if keys_of(self.party) != self._stored.keys:
            self.store_attendance()

    def leave(self, screen: Screen) -> None:
        if screen.key_hash in self.party.people.keys:
            self.note_a_member()
        super().leave(screen)
