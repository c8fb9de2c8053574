"""A command that the table doesn't notice is stored all the same, so only so many may come in a row."""

from collections import Counter
from collections.abc import Sequence

from partyuno.party.state.events import ClaimClosed, ClaimMade
from partyuno.uno.events import Event, PrivateEvent
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

MOST_IN_A_ROW = 500

_UNNOTICED = (PrivateEvent, ClaimMade, ClaimClosed)


class UnnoticedCommands:
    """Each sender has a count of their own, so that nobody can use up another's."""

    def __init__(self) -> None:
        self._in_a_row = Counter[str]()

    def count(self, sender: str, events: Sequence[Event]) -> None:
        for event in events:
            if not isinstance(event, _UNNOTICED):
                self._in_a_row.clear()
                return
        if self._in_a_row[sender] >= MOST_IN_A_ROW:
            why = Text("Too many requests have changed nothing. Try again once the game has moved.")
            raise Refusal("too_fast", why)
        self._in_a_row[sender] += 1
