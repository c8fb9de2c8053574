"""The stored form of a party: numbered commits of events."""

import operator
from collections.abc import Iterable, Iterator
from functools import reduce

import msgspec
from msgspec import Struct

from partyuno.party.change import Change
from partyuno.party.state import Party
from partyuno.uno.events import Event

FORMAT = 1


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


def reopen(commits: Iterable[Commit]) -> tuple[Party, int]:
    """The party, and its last commit's number. Nothing that can't be read is ever skipped."""
    party, last = Party(), 0
    for commit in commits:
        if commit.number != last + 1:
            raise Unreadable(f"commit {last + 1} is missing")
        if commit.format != FORMAT:
            raise Unreadable(f"commit {commit.number} has format {commit.format}, from a newer partyuno")
        try:
            change = Change(party, commit.at)
            change.add(_decoder.decode(commit.events))
            party, last = change.finish(), commit.number
        except Exception as error:  # Damaged events can break in any way as they are applied.
            raise Unreadable(
                f"commit {commit.number} is damaged or from a newer partyuno ({error})"
            ) from error
    if not last:
        raise Unreadable("it has no commits")
    return party, last
