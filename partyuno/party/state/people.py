"""Who is who: whether someone who joins has been here before, and whose wins are whose."""

from collections.abc import Iterable
from itertools import islice

from msgspec import Struct

from partyuno.party.state.feats import Feats, Score
from partyuno.party.state.names import skeletons
from partyuno.party.state.party import Party
from partyuno.party.state.seats import Seat, SeatKind, namesake
from partyuno.uno.moves import SeatId

LEAVERS_RECOGNISED = 200


class Returner(Struct, frozen=True):
    seat: Seat  # As it was when they left.
    has_own_key: bool  # Otherwise only the name is the same, and anyone can type a name.


def returner(party: Party, name: str, kind: SeatKind, key_hashes: Iterable[str] = ()) -> Returner | None:
    """Whoever left under this name, or else from the browser that had one of these keys."""
    keys = [party.seat_keys[key_hash] for key_hash in key_hashes if key_hash in party.seat_keys]
    by_key = (party.departed[key.seat] for key in keys if key.seat in party.departed)
    latest_leavers = islice(reversed(party.departed.values()), LEAVERS_RECOGNISED)
    seat = _alike_among(latest_leavers, skeletons(name), kind) or next(by_key, None)
    if seat is None:
        return None
    # A key from before someone else took the seat up by name has no right to their private choices.
    since = party.drinks.tabs[seat.id].private_since
    return Returner(seat, any(key.seat == seat.id and key.issued_in >= since for key in keys))


def tonight(party: Party) -> Feats:
    """What each person has done. Whoever took a second seat and then their old name has both seats' feats."""
    feats = party.game.tonight()
    gone = [party.departed[id] for id in feats.seats() if id in party.departed]
    now_in: dict[SeatId, SeatId] = {}
    for seat in gone:
        if (
            alike := _alike_among((*party.seats.values(), *gone), seat.name_skeletons, seat.kind)
        ) is not seat:
            now_in[seat.id] = (alike or seat).id
    return feats.moved(now_in) if now_in else feats


def wins(party: Party) -> Score:
    won = party.game.wins()
    return won if party.departed.keys().isdisjoint(won) else tonight(party).wins


def _alike_among(seats: Iterable[Seat], name_skeletons: set[str], kind: SeatKind) -> Seat | None:
    """A person is never the bot of the same name."""
    return namesake((seat for seat in seats if (seat.kind == "bot") == (kind == "bot")), name_skeletons)
