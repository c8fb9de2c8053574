"""Who is who: whether someone who joins has been here before."""

from collections.abc import Iterable
from itertools import islice

from msgspec import Struct

from partyuno.party.state.names import skeletons
from partyuno.party.state.party import Party
from partyuno.party.state.seats import Seat, SeatKind, namesake
from partyuno.uno.moves import SeatId

LEAVERS_RECOGNISED = 200


class Returner(Struct, frozen=True):
    seat: Seat  # As it was when they left.
    is_same_browser: bool  # As they last left from. Otherwise anyone could be claiming to be them.
    left_freely: bool = False  # Known from their key: they weren't removed.


def returner(party: Party, name: str, kind: SeatKind, key_hashes: Iterable[str] = ()) -> Returner | None:
    """Whoever left with one of these keys, or else under this name."""
    for key_hash in key_hashes:
        if (id := party.leavers_keys.get(key_hash, "")) in party.departed:
            latest = next(each for each, seat in reversed(party.leavers_keys.items()) if seat == id)
            return Returner(party.departed[id], key_hash == latest, party.lost_keys.get(key_hash) == "left")
    seat = leaver_called(party, name, kind)
    return Returner(seat, is_same_browser=False) if seat else None


def leaver_called(party: Party, name: str, kind: SeatKind) -> Seat | None:
    """A person is never the bot of the same name."""
    latest = islice(reversed(party.departed.values()), LEAVERS_RECOGNISED)
    return namesake((seat for seat in latest if (seat.kind == "bot") == (kind == "bot")), skeletons(name))


def in_their_old_place(party: Party, seat: SeatId) -> tuple[SeatId, ...]:
    """The seats, with this one back behind the nearest of those who sat before it."""
    old, others = party.orders_on_leaving[seat], [id for id in party.seats if id != seat]
    before = next((id for id in reversed(old[: old.index(seat)]) if id in others), None)
    others.insert(others.index(before) + 1 if before else 0, seat)
    return tuple(others)
