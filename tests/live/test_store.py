import sqlite3
from contextlib import closing

import pytest

from partyuno.live import parties
from partyuno.live.store import FILE_NAME, Store
from partyuno.party.reading.rule_sets import settings_from
from tests.support.table import refusal


def edit(night, statement):
    night.store.close()
    with closing(sqlite3.connect(night.folder / FILE_NAME)) as db, db:
        db.execute(statement, {"code": night.running.code})


@pytest.mark.parametrize(
    "damage",
    [
        """UPDATE commits SET events = '[{"type": "from_the_future"}]'""",
        """UPDATE commits SET events = '[{"type": "seat_left", "seat": "s7"}]'""",
        "UPDATE commits SET events = 'not json'",
        "UPDATE commits SET format = 2",
        "DELETE FROM commits",
    ],
)
def test_one_unreadable_party_says_so_and_stops_no_other(evening, damage, caplog):
    night = evening("Ann", "Bob")
    other, _ = night.parties.create(settings_from({}))
    edit(night, f"{damage} WHERE party = :code AND number = 2")
    assert refusal(night.restart).reason == "unreadable_party"
    assert "commit 2" in caplog.text
    assert night.parties.find(other.code).party == other.party


def test_a_failed_save_changes_nothing_and_the_resend_succeeds(evening):
    night = evening("Ann", "Bob")
    before, shown = night.party.copy(), night.tv.shown
    night.store._db.execute("PRAGMA query_only = ON")
    assert night.host.submit(id=7, type="start_round")["reason"] == "not_saved"
    assert (night.party, night.tv.shown) == (before, shown)
    night.store._db.execute("PRAGMA query_only = OFF")
    assert night.host.submit(id=7, type="start_round")["ok"]


def test_a_damaged_database_is_named_and_left_as_it_is(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    assert FILE_NAME in refusal(Store, tmp_path).message
    assert (tmp_path / FILE_NAME).read_bytes() == b"not a database" * 100


def test_a_newer_database_is_refused(evening):
    edit(night := evening(), "PRAGMA user_version = 99")
    assert "newer partyuno" in refusal(Store, night.folder).message


def test_keys_are_stored_only_as_hashes(evening):
    night = evening("Ann")
    stored = b"".join(path.read_bytes() for path in night.folder.iterdir())
    assert night.phones[0].key_hash.encode() in stored
    assert not any(device.key.encode() in stored for device in (night.host, night.phones[0]))


def test_a_deleted_party_leaves_no_trace_on_disk(evening):
    night = evening("Rumpelstiltskin", "Bob")
    night.play_round()
    night.host.do("delete_party")
    assert {device.dismissed for device in night.devices} == {"party_deleted"}
    assert refusal(night.parties.find, night.running.code).reason == "unknown_party"
    assert not any(b"Rumpelstiltskin" in path.read_bytes() for path in night.folder.iterdir())


def test_an_idle_party_leaves_memory_and_after_thirty_days_the_disk(evening):
    night = evening("Ann")
    night.now += 3600
    night.parties.tidy()
    assert night.parties.running
    for device in night.devices:
        night.running.leave(device)
    for days, stored in ((29, True), (1, False)):
        night.now += days * parties.DAY
        night.parties.tidy()
        assert (night.parties.running, night.store.has(night.running.code)) == ({}, stored)


def test_a_server_holds_a_stated_number_of_parties(evening, monkeypatch):
    monkeypatch.setattr(parties, "MOST_PARTIES", 1)
    assert refusal(evening().parties.create, settings_from({})).reason == "too_many_parties"
