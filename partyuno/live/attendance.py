"""A party's keys, and when a member was last there. It is stored apart, so that reading it opens no party."""

from collections.abc import Collection

import msgspec
from msgspec import Struct

from partyuno.party.state.party import Party

OPEN_SECONDS = 6 * 3600


class PartyKeys(Struct, frozen=True, omit_defaults=True):
    """All are hashes."""

    members: tuple[str, ...] = ()  # Of seats and of hosts.
    claims: tuple[str, ...] = ()
    camera: str | None = None


class Attendance(Struct, frozen=True):
    member_seen_at: float
    keys: PartyKeys | None = None  # Unknown until a party from an earlier release has been read.

    def is_open(self, now: float) -> bool:
        """Whether its code is enough. A time far ahead came from a wrong clock, and keeps nothing open."""
        return abs(now - self.member_seen_at) < OPEN_SECONDS

    def admits_any(self, key_hashes: Collection[str], now: float) -> bool:
        """Anyone with the code can ask for a seat, so a request's key is good only while the code is."""
        if self.keys is None:
            return False
        valid = (*self.keys.members, self.keys.camera, *(self.keys.claims if self.is_open(now) else ()))
        return any(key_hash in valid for key_hash in key_hashes)


_decoder = msgspec.json.Decoder(Attendance)


def keys_of(party: Party) -> PartyKeys:
    claims = tuple(claim.key_hash for claim in party.people.claims)
    return PartyKeys(tuple(party.people.keys), claims, party.camera.key_hash if party.camera else None)


def read_attendance(stored: bytes | None) -> Attendance | None:
    """A damaged one counts as missing, and is worked out again from the party's commits."""
    try:
        return _decoder.decode(stored or b"")
    except ValueError:
        return None
