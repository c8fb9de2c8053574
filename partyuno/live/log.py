"""The stored form of a party: numbered commits of events."""

import operator
from collections import deque
from collections.abc import Iterable, Iterator
from functools import reduce

import msgspec
from msgspec import Struct

from partyuno.party.change import Change
from partyuno.party.state import Party
from partyuno.stored import FORMAT
from partyuno.uno.events import Event


class Commit(Struct, frozen=True):
    number: int
    at: float
    events: bytes
    format: int = FORMAT


class Unreadable(Exception):
    pass


def event_classes(family: type[Event] = Event) -> Iterator[type[Event]]:
    for kind in family.__subclasses__():
        if kind.__struct_config__.tag:
            yield kind
        yield from event_classes(kind)


encode_events = msgspec.json.Encoder().encode
_decoder = msgspec.json.Decoder(list[reduce(operator.or_, event_classes())])  # type: ignore[misc]


def revisions(commits: Iterable[Commit]) -> Iterator[Party]:
    """The party after each commit. Nothing that can't be read is ever skipped."""
    party = Party()
    for expected, commit in enumerate(commits, 1):
        if commit.number != expected:
            raise Unreadable(f"commit {expected} is missing")
        if commit.format != FORMAT:
            raise Unreadable(f"commit {commit.number} has format {commit.format}, from a newer partyuno")
        try:
            change = Change(party, commit.at)
            change.add(_decoder.decode(commit.events))
            party = change.finish()
        except Exception as error:  # Damaged events can break in any way as they are applied.
            raise Unreadable(f"commit {commit.number} is damaged or too new ({error})") from error
        yield party


def reopen(commits: Iterable[Commit]) -> tuple[int, Party]:
    """The number of the last commit, and the party as it stands."""
    if last := deque(enumerate(revisions(commits), 1), maxlen=1):
        return last[0]
    raise Unreadable("it has no commits")
