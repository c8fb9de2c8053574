"""Whatever is sent in a command's fields, little is stored and little is shown."""

import json
import sqlite3
from contextlib import closing, suppress

import pytest

from partyuno.live.log import encode_events
from partyuno.live.store import FILE_NAME
from partyuno.party.commands.types import BY_TYPE, Envelope
from partyuno.uno.refusal import Refusal
from tests.support.table import deal, real

HUGE = ("x" * 100_000, 10**4000, ["bob"] * 20_000)
USUAL = {
    "card": "red-7",
    "target": "bob",
    "winner": "ann",
    "moment": "uno_missed",
    "bluffed": True,
    "on": True,
    "name": "Dee",
    "pace": "easy",
    "seats": ["ann", "bob", "cy"],
}
MORE_WAYS = [
    {"type": "play", "card": "red-5"},
    {"type": "play", "card": "wild", "color": "red"},
    {"type": "play", "card": "blue-7", "basis": "own"},
    {"type": "correct", "top": "red-1"},
    {"type": "correct", "turn": "cy"},
    {"type": "report", "moment": "knocked_out"},
]


def tables():
    yield deal(ann="red-7 red-5 wild", bob="blue-1", cy="green-1")
    yield real("moments")
    yield real(top="red-1", ann=7, bob=7, cy=7)
    (paired := real(top="red-1", pairs=True)).ann.tap("green-7")
    yield paired
    (drawn := real()).ann.draw()
    yield drawn


def sendings(table):
    latest = dict.fromkeys(("report", "after"), table.party.revision)
    for way in (*({"type": type} for type in BY_TYPE), *MORE_WAYS):
        keys = BY_TYPE[way["type"]].__struct_encode_fields__
        usual = {key: value for key, value in (USUAL | latest).items() if key in keys} | way
        for key in {*keys, *Envelope.__struct_fields__} - {"id"}:
            yield from ((key, usual | {key: value}) for value in HUGE)


@pytest.mark.parametrize("table", list(tables()), ids=["digital", "moments", "tracked", "a card", "a draw"])
def test_no_huge_field_is_stored_or_shown(table):
    before, too_big = table.party, set()
    for key, message in sendings(table):
        type = message.pop("type")
        for sender in (table.ann, table.host):
            table.party = before
            with suppress(Refusal):
                stored = encode_events(sender.__getattr__(type)(**message))
                if len(stored) > 3500 or len(json.dumps(sender.view)) > 30_000:
                    too_big.add((type, key))
    assert too_big == set()


def test_a_huge_colour_that_a_release_stored_is_not_shown(evening):
    night = evening("Ann", "Bob", table="tracked")
    night.host.do("start_round")
    night.host.do("flip", card="red-5")
    with closing(sqlite3.connect(night.folder / FILE_NAME)) as db, db:
        move = '"type":"flip",'
        statement = "UPDATE commits SET format = 1, checksum = NULL, events = replace(events, ?, ?)"
        db.execute(statement, (move, f'{move}"color":"{HUGE[0]}",'))
    night.restart()
    assert night.party.history[-1].report.stored_move["color"] == HUGE[0]
    assert len(night.host.raw) < 30_000
