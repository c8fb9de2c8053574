"""A command that is sent again gets its first answer, and is not carried out twice."""

import re
from collections.abc import Callable

from partyuno.live.answers import Acknowledgement, accepted, read_receipt, refused
from partyuno.live.log import Unreadable, unreadable_party
from partyuno.live.store import Store
from partyuno.party.state.party import Party
from partyuno.party.state.seats import Sender
from partyuno.uno.refusal import Refusal

REFUSALS_REMEMBERED = 64


class Resends:
    def __init__(self, store: Store, code: str) -> None:
        self._store, self._code = store, code
        # A refusal changes nothing, so it isn't stored. A resend soon after still gets the same answer.
        self._refusals: dict[str, Acknowledgement] = {}

    def answer_once(
        self,
        party: Party,
        sender: Sender,
        key_hash: str,
        id: str | int,
        carry_out: Callable[[str], Acknowledgement],
    ) -> Acknowledgement:
        """`carry_out` is given the id to store the command under."""
        command_id = _stored_id(_owner_of_ids(party, sender, key_hash), id)
        if command_id in self._refusals:
            return self._refusals[command_id]
        try:
            return carry_out(command_id)
        except Refusal as refusal:
            # A resend ends up here whether the rules or the store stop it, so other commands need no look-up.
            if first := self._first_answer(party, command_id):
                return first
            if sender.id and refusal.reason != "not_saved":
                self._refusals[command_id] = refused(refusal)
                if len(self._refusals) > REFUSALS_REMEMBERED:
                    del self._refusals[next(iter(self._refusals))]
            return refused(refusal)

    def _first_answer(self, party: Party, command_id: str) -> Acknowledgement | None:
        answer = self._store.answer(self._code, command_id)
        try:
            return None if answer is None else accepted(read_receipt(answer), party)
        except Unreadable:
            return refused(unreadable_party(self._code))


def _stored_id(owner: str, id: str | int) -> str:
    """Text that looks like a number follows a colon, so that "7" is not 7."""
    is_number_as_text = isinstance(id, str) and re.fullmatch(r"-?[0-9]+", id)
    return f"{owner}:{id}" if is_number_as_text else f"{owner} {id}"


def _owner_of_ids(party: Party, sender: Sender, key_hash: str) -> str:
    """A seat keeps its ids on another phone, but not after leaving. Each host key has its own."""
    if sender.seat is None:
        return key_hash[:8]
    returns = party.seats[sender.seat].returns
    return f"{sender.seat}.{returns}" if returns else sender.seat
