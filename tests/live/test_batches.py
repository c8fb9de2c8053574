"""A store whose writes gather until someone flushes them, as a server's do."""

import errno
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from partyuno.live import admission, batches, disk, writer
from partyuno.live.database import unwritable_disk
from partyuno.live.parties import Parties
from partyuno.live.running import Surroundings
from partyuno.live.store import FILE_NAME, Store
from partyuno.party.parsing.rule_sets import settings_from
from partyuno.uno.chance import Chance
from tests.support.table import refusal


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path, lambda: None)) as opened:
        yield opened


@pytest.fixture
def parties(store):
    return Parties(Surroundings(store, lambda: 1_800_000_000.0, Chance))


@pytest.fixture
def running(parties, store):
    running, _ = parties.create(settings_from({}))
    flush(store)
    return running


def flush(store):
    assert store.writer.write(store.batches.begin_flush().statements()) is None
    store.batches.end_flush(None)


def test_hundreds_of_commits_are_saved_by_one_transaction(store, running):
    for _ in range(250):
        admission.recover_host(running)
    assert len(list(store.commits(running.code))) == 1
    statements = []
    store.writer._db.set_trace_callback(statements.append)
    flush(store)
    assert (len(list(store.commits(running.code))), statements.count("COMMIT")) == (251, 1)


def test_a_party_is_listed_and_unlisted_before_its_flush(store, parties, running):
    new, _ = parties.create(settings_from({}))
    store.unlist(running.code)
    assert (store.has(new.code), store.has_had(new.code), store.has(running.code)) == (True, True, False)
    assert store.unlisted() == [running.code]


def test_a_party_that_lost_a_commit_takes_no_more_and_is_read_again(store, parties, running):
    admission.join(running, "Ann")
    store.batches.begin_flush()
    store.batches.end_flush(unwritable_disk())
    parties.lose({running.code})
    assert refusal(admission.join, running, "Bob").reason == "not_saved"
    assert parties.find(running.code).party.seats == {}


def test_a_disk_that_hangs_is_given_only_so_many_commits(store, running, monkeypatch):
    monkeypatch.setattr(batches, "MOST_COMMITS_WAITING", 1)
    admission.join(running, "Ann")
    assert refusal(admission.join, running, "Bob").reason == "not_saved"
    flush(store)
    admission.join(running, "Bob")


def test_what_a_killed_server_left_in_the_log_is_flushed_before_it_is_read(
    running, tmp_path_factory, tmp_path
):
    killed = shutil.copytree(tmp_path, tmp_path_factory.mktemp("killed") / "data")
    with closing(Store(killed)):
        alone = shutil.copy(killed / FILE_NAME, killed.parent)
    with closing(sqlite3.connect(alone)) as db:
        assert db.execute("SELECT code FROM parties").fetchall() == [(running.code,)]


def test_the_names_of_new_folders_and_of_the_log_are_flushed(tmp_path, monkeypatch):
    flushed, folder = {}, tmp_path / "new" / "data"

    def note(each):
        flushed[each] = {path.name for path in each.iterdir()}

    monkeypatch.setattr("partyuno.live.database.flush_folder", note)
    Store(folder).close()
    assert (flushed[tmp_path], flushed[folder.parent]) == ({"new"}, {"data"})
    assert f"{FILE_NAME}-wal" in flushed[folder]


@pytest.mark.parametrize(("faults", "asks"), [([], 1), ([errno.EIO] * 2, 3), ([errno.ENOTSUP], 1)])
def test_on_a_mac_a_flush_ends_only_once_the_drive_has_emptied_its_cache(
    store, running, monkeypatch, faults, asks
):
    fcntl, asked = pytest.importorskip("fcntl"), []

    def control(file, order):
        asked.append((file.name.endswith("-wal"), order))
        if len(asked) <= len(faults):
            raise OSError(faults[len(asked) - 1], "as the system words it")

    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0)
    admission.join(running, "Ann")
    flush(store)
    assert asked == [(True, 51)] * asks
