"""The stored form of a party: numbered commits of events."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

import msgspec
from msgspec import Struct

from partyuno.party.state.apply import apply
from partyuno.party.state.draft import Draft
from partyuno.party.state.events import AnyEvent
from partyuno.party.state.party import Party
from partyuno.stored import FORMAT
from partyuno.uno.events import Event
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text


class Commit(Struct, frozen=True):
    number: int
    at: float
    events: bytes
    format: int = FORMAT


class Unreadable(Exception): ...


def unreadable_party(code: str) -> Refusal:
    text = Text(
        "Party {code} can't be opened: its saved data is damaged, or from a newer partyuno.", code=code
    )
    return Refusal("unreadable_party", text)


encode_events = msgspec.json.Encoder().encode
_decoder = msgspec.json.Decoder(list[AnyEvent])


def revisions(
    commits: Iterable[Commit], between_events: Callable[[], object] = lambda: None
) -> Iterator[Party]:
    """The party after each commit. Nothing that can't be read is ever skipped."""
    party = Party()
    for expected, commit in enumerate(commits, 1):
        if commit.number != expected:
            raise Unreadable(f"commit {expected} is missing")
        if not 1 <= commit.format <= FORMAT:
            raise Unreadable(f"commit {commit.number} has format {commit.format}, from a newer partyuno")
        try:
            draft = Draft(party, commit.at)
            apply(draft, _one_by_one(_decoder.decode(commit.events), between_events))
            party = draft.finish()
        except Exception as error:  # Damaged events can break in any way as they are applied.
            raise Unreadable(f"commit {commit.number} is damaged or too new ({error})") from error
        yield party


def reopen(
    commits: Iterable[Commit], between_events: Callable[[], object] = lambda: None
) -> tuple[int, Party]:
    """The number of the last commit, and the party as it stands."""
    if last := deque(enumerate(revisions(commits, between_events), 1), maxlen=1):
        return last[0]
    raise Unreadable("it has no commits")


def _one_by_one(events: list[Event], between: Callable[[], object]) -> Iterator[Event]:
    """One commit of an older release can hold a thousand events."""
    between()
    for event in events:
        yield event
        between()
