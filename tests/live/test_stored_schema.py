"""The stored format may only grow."""

from typing import Literal, get_args

import msgspec
import pytest
from msgspec.inspect import type_info

from partyuno.live.answers import Receipt
from partyuno.party.state.events import AnyEvent
from partyuno.stored import Stored
from tests.support.schema import breaks, leaves, schema_of, structs_in
from tests.support.stored import FIXTURES, pinned

EVENTS = get_args(AnyEvent)


def test_a_struct_is_marked_as_stored_exactly_when_it_is():
    stored = {kind for root in (*EVENTS, Receipt) for kind in structs_in(type_info(root))}
    assert stored == leaves(Stored)
    assert all(kind.__struct_config__.forbid_unknown_fields for kind in stored)


@pytest.mark.parametrize("release", sorted(path.name for path in FIXTURES.glob("schema-*.json")))
def test_whatever_a_release_could_store_means_the_same_today(release):
    present = schema_of(EVENTS)
    for tag, fields in pinned(release).items():
        assert tag in present
        assert list(breaks(fields, present[tag], f"{tag}.")) == []


SEAT, PACE = ("seat", str), ("pace", Literal["easy", "steady"], "easy")


def breaks_between(before, after):
    def schema(fields):
        inner = msgspec.defstruct("Inner", fields)
        return schema_of([msgspec.defstruct("Outer", [("all", list[inner])], tag="outer")])["outer"]

    return list(breaks(schema(before), schema(after)))


@pytest.mark.parametrize(
    ("after", "found"),
    [
        ([SEAT, PACE, ("drops", int, 0)], None),
        ([("seat", str | None, None), ("pace", Literal["easy", "steady", "fast"], "easy")], None),
        ([SEAT], "all[].pace is gone"),
        ([SEAT, ("drops", int), PACE], "all[].drops is new, and has no default"),
        ([("seat", int), PACE], "all[].seat no longer takes str"),
        ([SEAT, ("pace", Literal["easy"], "easy")], "all[].pace no longer takes 'steady'"),
        ([SEAT, ("pace", PACE[1], "steady")], "all[].pace has another default"),
        ([SEAT, PACE[:2]], "all[].pace has another default"),
    ],
)
def test_only_additions_pass(after, found):
    assert breaks_between([SEAT, PACE], after) == ([found] if found else [])
