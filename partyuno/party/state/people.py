"""Everyone at a party, and the one answer to who may do what."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal, TypeAlias

from msgspec import Struct

from partyuno.party.state.names import skeletons
from partyuno.party.state.presence import Presence
from partyuno.party.state.seats import HOST, Claim, HostKey, KeyFate, Rank, Seat, SeatKind, Sender, namesake
from partyuno.uno.moves import SeatId

LEAVERS_RECOGNISED = 200

HostsTask: TypeAlias = Literal["let_in", "skip", "make_host"]


class Returner(Struct, frozen=True):
    seat: Seat  # As it was when they left.
    is_same_browser: bool  # They showed the key that they last left with. A name alone proves nothing.
    is_welcome: bool = False  # They are on that browser, and weren't removed. A lock lets them in.
    rank: Rank = Rank.GUEST  # Without showing a host's key.


class People(Struct):
    """Its fields are replaced and never changed, so that copies can share them."""

    seats: dict[SeatId, Seat] = {}  # Clockwise.
    newcomers: frozenset[SeatId] = frozenset()  # No host has been connected since they joined.
    departed: dict[SeatId, Seat] = {}  # Oldest first. Recaps still name them, and they may come back.
    orders_on_leaving: dict[SeatId, tuple[SeatId, ...]] = {}  # How everyone sat when each of those left.
    keys: dict[str, str] = {}  # A key's hash, to its seat or `HOST`.
    host_keys: dict[str, HostKey] = {}  # Those among `keys`.
    lost_keys: dict[str, KeyFate] = {}  # The latest, so that a locked phone can be told what happened.
    leavers_keys: dict[str, SeatId] = {}  # The latest. A browser that shows one is that person's.
    agreed: dict[str, SeatId] = {}  # What one player has agreed to, in the absence of a host.
    claims: tuple[Claim, ...] = ()
    locked: bool = False

    # Who is who.

    def sender(self, key_hash: str) -> Sender | None:
        holder = self.keys.get(key_hash)
        if holder is None:
            return None
        if holder == HOST:
            key = self.host_keys[key_hash]
            return Sender(rank=key.rank, host_key=key.number, key_hash=key_hash)
        seat = self.seats[holder]
        if not seat.host:
            return Sender(holder)
        hosts_by = self.key_numbered(seat.host_key) or key_hash
        return Sender(holder, self.rank_of(seat), host_key=seat.host_key, key_hash=hosts_by)

    def claim(self, key_hash: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.key_hash == key_hash), None)

    def key_of(self, seat: SeatId) -> str:
        """The hash of that phone's key."""
        return next(key_hash for key_hash, holder in self.keys.items() if holder == seat)

    def key_numbered(self, number: int) -> str | None:
        """The hash of that host's key."""
        return next((key_hash for key_hash, key in self.host_keys.items() if key.number == number), None)

    def rank_of(self, seat: Seat) -> Rank:
        if not seat.host:
            return Rank.GUEST
        if key_hash := self.key_numbered(seat.host_key):
            return self.host_keys[key_hash].rank
        return Rank.ACTING_HOST if seat.acting else Rank.HOST

    def still_hosts(self, key_hash: str) -> bool:
        sender = self.sender(key_hash)
        return sender is not None and sender.host

    # Coming back.

    def returner(self, name: str, kind: SeatKind, key_hashes: Iterable[str] = ()) -> Returner | None:
        """Whoever left with one of these keys, or else under this name."""
        for key_hash in key_hashes:
            if seat := self.departed.get(self.leavers_keys.get(key_hash, "")):
                latest = next(each for each, id in reversed(self.leavers_keys.items()) if id == seat.id)
                if key_hash != latest:
                    return Returner(seat, is_same_browser=False)
                return Returner(
                    seat, True, self.lost_keys.get(key_hash) == "left", self._rank_on_return(seat)
                )
        seat = self.leaver_called(name, kind)
        return Returner(seat, is_same_browser=False) if seat else None

    def leaver_called(self, name: str, kind: SeatKind) -> Seat | None:
        """A person is never the bot of the same name."""
        latest = islice(reversed(self.departed.values()), LEAVERS_RECOGNISED)
        return namesake((seat for seat in latest if (seat.kind == "bot") == (kind == "bot")), skeletons(name))

    def with_old_place_of(self, seat: SeatId) -> tuple[SeatId, ...]:
        """The seats, with this one back behind the nearest of those who sat before it."""
        old, others = self.orders_on_leaving[seat], [id for id in self.seats if id != seat]
        before = next((id for id in reversed(old[: old.index(seat)]) if id in others), None)
        others.insert(others.index(before) + 1 if before else 0, seat)
        return tuple(others)

    def _rank_on_return(self, seat: Seat) -> Rank:
        """Whoever hosted through a host's key has to show that key again, since it may have been revoked."""
        if seat.host_key:
            return Rank.GUEST
        maker_has_gone = seat.made_by and not self.still_hosts(seat.made_by)
        return min(self.rank_of(seat), Rank.ACTING_HOST if maker_has_gone else Rank.HOST)

    # What a host may do.

    def may_remove(self, sender: Sender, seat: Seat) -> bool:
        """Its player, or its controls."""
        return sender.seat == seat.id or (sender.host and sender.rank >= self.rank_of(seat))

    def may_revoke(self, sender: Sender, key: HostKey) -> bool:
        return key.number != sender.host_key and sender.rank >= key.rank

    def heir(self, presence: Presence, leaver: SeatId) -> Seat | None:
        """Who gets the controls when the last host gives them up."""
        guests = (self.seats[id] for id in self._known_guests() if id != leaver)
        return min(guests, key=lambda seat: (seat.id not in presence, seat.sitting_out), default=None)

    # What guests may do while the hosts are away.

    def is_a_host_connected(self, presence: Presence) -> bool:
        return HOST in presence or any(seat.host and id in presence for id, seat in self.seats.items())

    def has_newcomers_to_meet(self, presence: Presence) -> bool:
        return not self.newcomers.isdisjoint(self.seats) and self.is_a_host_connected(presence)

    def deputies(self, presence: Presence, now: float) -> tuple[SeatId, ...]:
        """Those who may act for a host: they were there with one, and every host has been gone a while."""
        if not presence.is_long_gone(HOST, now):
            return ()
        is_near = any(seat.host and not presence.is_long_gone(id, now) for id, seat in self.seats.items())
        return () if is_near else self._known_guests()

    def deputies_needed(self, task: HostsTask, about: str, presence: Presence, now: float) -> int:
        """How many have to agree, or 0 if guests can't do it. `about` is a seat, or `HOST`."""
        deputies = self.deputies(presence, now)
        is_for_a_host = about == HOST or self.seats[about].host
        match task:
            case "let_in":
                is_allowed = is_for_a_host
            case "skip":
                is_allowed = self.seats[about].kind == "phone" and presence.is_long_gone(about, now)
            case "make_host":
                is_allowed = about in deputies and about in presence
        if is_allowed and len(deputies) > 1:
            return 2
        return int(is_allowed and is_for_a_host and len(deputies) == 1)

    def agreed_by(self, subject: str) -> SeatId | None:
        seat = self.agreed.get(subject)
        return seat if seat in self._known_guests() else None

    def _known_guests(self) -> tuple[SeatId, ...]:
        phones = (seat for seat in self.seats.values() if seat.kind == "phone" and not seat.host)
        return tuple(seat.id for seat in phones if seat.id not in self.newcomers)
