import shutil
import sqlite3
from contextlib import closing

import pytest

from partyuno.live import admission, parties
from partyuno.live.log import reopen
from partyuno.live.store import FILE_NAME, Store
from partyuno.party.parsing.rule_sets import settings_from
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
        "UPDATE commits SET format = 99",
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
    night.store.writer._db.execute("PRAGMA query_only = ON")
    assert night.host.submit(id=7, type="start_round")["reason"] == "not_saved"
    assert (night.party, night.tv.shown) == (before, shown)
    night.store.writer._db.execute("PRAGMA query_only = OFF")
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


def long_party(evening):
    night = evening("Ann", "Bob")
    for number in range(600):
        night.host.do("lock", on=number % 2 == 0)
    other, _ = night.parties.create(settings_from({}))
    return night, other.code


def turns_given(night, other_code, job):
    """How often another party gets to move while the job runs."""
    moves = []

    def move():
        night.meanwhile = lambda: None
        moves.append(admission.recover_host(night.parties.find(other_code)))
        night.meanwhile = move

    night.meanwhile = move
    job()
    return len(moves)


def test_reopening_gives_way_as_it_goes(evening):
    night, other = long_party(evening)
    live = night.party
    night.seconds_a_reading = 0.0001
    assert turns_given(night, other, night.restart) >= 10
    assert night.party == live


def test_a_deletion_is_acknowledged_before_the_slow_erasing(evening):
    night, jobs = evening("Ann", "Bob"), []
    night.in_the_background = jobs.append
    night.host.do("delete_party")
    assert night.store.unlisted() == [night.running.code]
    jobs.pop()()
    assert night.store.unlisted() == []


def test_deleting_gives_way_as_it_goes(evening):
    night, other = long_party(evening)
    assert turns_given(night, other, lambda: night.host.do("delete_party")) >= 3
    assert not night.store.has_had(night.running.code)


def test_expiring_gives_way_as_it_goes_and_is_logged(evening, caplog):
    night, other = long_party(evening)
    for device in night.devices:
        night.running.leave(device)
    night.now += 40 * parties.DAY
    night.parties.tidy()
    night.now += parties.DAY
    admission.recover_host(night.parties.find(other))
    assert turns_given(night, other, night.parties.tidy) >= 3
    assert (night.store.has_had(night.running.code), night.store.has(other)) == (False, True)
    assert f"Party {night.running.code} was deleted" in caplog.text


def test_an_erasure_that_was_cut_short_is_finished_later(evening):
    night = evening("Ann")
    night.store.unlist(night.running.code)
    night.parties.tidy()
    assert not night.store.has_had(night.running.code)


def test_nothing_is_deleted_on_one_start_with_the_clock_a_year_ahead(evening):
    night = evening("Ann")
    for device in night.devices:
        night.running.leave(device)
    for hours in (365 * 24, 6, -365 * 24, 365 * 24):
        night.now += hours * 3600
        night.parties.tidy()
        assert night.store.has(night.running.code)


def test_a_damaged_party_is_read_only_once(evening, caplog):
    night = evening("Ann", "Bob")
    edit(night, "UPDATE commits SET events = 'not json' WHERE number = 3")
    assert refusal(night.restart).reason == refusal(night.parties.find, night.running.code).reason
    assert caplog.text.count("can't be opened") == 1


def test_a_move_is_not_acknowledged_once_the_folder_is_gone(evening):
    night = evening("Ann", "Bob")
    shutil.rmtree(night.folder)
    assert "folder has been removed" in night.host.submit(type="start_round")["message"]


def test_a_damaged_log_loses_only_the_moves_since_the_last_checkpoint(evening, tmp_path):
    night = evening("Ann", "Bob")
    night.host.do("start_round")
    night.store.writer.checkpoint(empties_the_log=True)
    safe = night.party
    for _ in range(5):
        night.random_move()
    killed = shutil.copytree(night.folder, tmp_path / "killed")
    with (killed / f"{FILE_NAME}-wal").open("r+b") as log:
        log.seek(100)
        log.write(b"damage")
    with closing(Store(killed)) as store:
        assert reopen(store.commits(night.running.code))[1] == safe


@pytest.mark.parametrize("code", [sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR_WRITE])
def test_a_full_or_read_only_disk_is_named_at_the_start(tmp_path, monkeypatch, code):
    def fail(_path):
        error = sqlite3.OperationalError("as SQLite words it")
        error.sqlite_errorcode = code
        raise error

    monkeypatch.setattr("partyuno.live.store.open_database", fail)
    message = refusal(Store, tmp_path).message
    assert ("full or read-only" in message, "Move it away" in message) == (True, False)
