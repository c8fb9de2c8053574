"""Parties stored by each release open with pinned results. The fixtures are never regenerated."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from partyuno.live.codes import hashed
from partyuno.live.log import event_classes
from partyuno.live.parties import Parties
from partyuno.live.running import Surroundings
from partyuno.live.store import FILE_NAME, Store
from partyuno.party.own_views import you
from partyuno.party.views import public_view
from partyuno.uno.chance import Chance

FIXTURES = Path(__file__).parent.parent / "fixtures"
DUMPS = sorted(FIXTURES.glob("party-*.sql"))


def facts(party):
    """What a party must still hold. Wording is left out, since it may improve."""
    view = msgspec.to_builtins(public_view(party, 0))
    return {
        **{
            key: view[key]
            for key in ("revision", "phase", "table", "round", "turn", "top", "color", "pending")
        },
        "seats": {
            seat["name"]: [
                seat["cards"],
                seat["wins"],
                you(party, seat["id"]).sips,
                *you(party, seat["id"]).hand,
            ]
            for seat in view["seats"]
        },
        "rules": [party.settings.rules.name, len(party.settings.rules.drinking_rules), party.settings.pace],
    }


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_stored_party_opens_whole_and_plays_on(tmp_path, dump):
    pinned = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    with closing(Store(tmp_path)) as store:
        running = Parties(Surroundings(store, lambda: 1_900_000_000, Chance())).find(pinned["code"])
        assert facts(running.party) == pinned["facts"]
        for number, command in enumerate(("end_round", "start_round")):
            assert running.submit(hashed(pinned["host_key"]), {"id": f"later {number}", "type": command})[
                "ok"
            ]


def test_every_kind_of_event_is_in_some_fixture():
    stored = "".join(dump.read_text(encoding="utf-8") for dump in DUMPS)
    tags = {kind.__struct_config__.tag for kind in event_classes()}
    assert {tag for tag in tags if f'"type":"{tag}"' not in stored} == {
        "party_deleted"
    }  # Which is never stored.
