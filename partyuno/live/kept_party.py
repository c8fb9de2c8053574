"""A running party as `Parties` keeps it, which ends if a flush loses any of its commits."""

from partyuno.live.answers import Acknowledgement
from partyuno.live.database import unwritable_disk
from partyuno.live.running import RunningParty
from partyuno.party.commands.types import Command, Envelope
from partyuno.party.gate import NO_ENVELOPE
from partyuno.party.state.seats import Sender
from partyuno.uno.moves import Move


class KeptParty(RunningParty):
    is_lost = False  # It is ahead of the disk, so it may neither be shown nor be built on.

    def commit(
        self,
        sender: Sender,
        command: Move | Command,
        envelope: Envelope = NO_ENVELOPE,
        command_id: str | None = None,
    ) -> Acknowledgement:
        if self.is_lost:  # A request may have been holding it while the flush failed.
            raise unwritable_disk()
        return super().commit(sender, command, envelope, command_id)
