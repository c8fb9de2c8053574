"""Giving a device its key: for a seat, a request for one, the host's controls, or a camera."""

from msgspec.structs import replace

from partyuno.drinks.pace import OwnPace
from partyuno.live.codes import hashed, key_from, new_key
from partyuno.live.running import RunningParty
from partyuno.party.commands import types as c
from partyuno.party.state.seats import NOBODY, Sender
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text


def join(
    running: RunningParty,
    name: str,
    host_key: str = "",
    secret: str = "",
    former_key: str = "",
    own_pace: OwnPace = "party",
) -> tuple[SeatId, str]:
    """A device that sends the same `secret` again, having missed the answer, gets the same seat."""
    key = key_from(running.code, secret) if secret else new_key()
    if hashed(key) not in running.party.keys:
        vouching = running.party.sender(hashed(host_key)) or NOBODY
        running.commit(replace(vouching, seat=None), c.Join(name, hashed(key), hashed(former_key), own_pace))
    return running.party.keys[hashed(key)], key


def claim(running: RunningParty, wants: str, own_pace: OwnPace = "party", address: str = "") -> str:
    key = new_key()
    running.commit(Sender(device=address), c.MakeClaim(wants, hashed(key), own_pace))
    return key


def withdraw_claim(running: RunningParty, key: str, address: str = "") -> None:
    if running.party.claim(hashed(key)):
        running.commit(Sender(device=address), c.WithdrawClaim(hashed(key)))


def recover_host(running: RunningParty, seat_key: str = "") -> str:
    """A new host key. A device that has a seat becomes a host there too."""
    key = new_key()
    running.commit(running.party.sender(hashed(seat_key)) or NOBODY, c.RecoverHost(hashed(key)))
    return key


def require_host(running: RunningParty, host_key: str) -> Sender:
    sender = running.party.sender(hashed(host_key))
    if sender is None or not sender.host:
        raise Refusal("not_host", Text("Only a host can do that."))
    return sender


def start_camera(running: RunningParty, host_key: str) -> str:
    """A key that can only send pictures. It replaces any other camera's."""
    key = new_key()
    running.commit(require_host(running, host_key), c.StartCamera(hashed(key)))
    return key
