"""A face that someone sends to the table. It changes nothing, so it is neither a command nor stored."""

from typing import Literal, TypeAlias, get_args

import msgspec
from msgspec import Struct

from partyuno.party.state.party import Party
from partyuno.party.state.seats import Sender
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal, quoted
from partyuno.words.text import Listed, Text

Face: TypeAlias = Literal["laugh", "love", "cool", "shock", "cry", "angry"]

SECONDS_APART = 2  # For each seat, and for everyone without a seat together.
MOST_AT_ONCE = 6  # From the whole party, within that time.


class Reaction(Struct, frozen=True, omit_defaults=True):
    face: Face
    target: SeatId | None = None  # Without one, it is for the table.
    seat: SeatId | None = None  # Of its sender, if they have one.


class Reactions:
    def __init__(self) -> None:
        self._sent_at: dict[SeatId | None, float] = {}

    def admit(self, party: Party, sender: Sender, message: object, now: float) -> Reaction:
        if not party.settings.reactions:
            raise Refusal("reactions_off", Text("Reactions are off"))
        if party.people.locked and not sender.id:
            raise Refusal("locked", Text("The party is locked."))
        seat = sender.seat
        try:
            asked = msgspec.convert(message, Reaction)
        except msgspec.ValidationError:
            faces = Listed(map(quoted, get_args(Face)), "or")
            raise Refusal("bad_command", Text("A reaction has a “face”: {faces}.", faces=faces)) from None
        target = None if asked.target is None else party.seat(asked.target).id
        self._sent_at = {each: at for each, at in self._sent_at.items() if now - at < SECONDS_APART}
        if seat in self._sent_at or len(self._sent_at) >= MOST_AT_ONCE:
            raise Refusal("too_fast", Text("That is too many taps at once. Wait a second."))
        self._sent_at[seat] = now
        return Reaction(asked.face, target, seat)
