"""A server with no lull still copies its log into the database."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from gevent.event import Event

from partyuno.live.log import Commit
from partyuno.live.store import FILE_NAME, Store
from partyuno.web.chores import flusher


@pytest.mark.parametrize(
    ("limit", "value", "copied"),
    [("MOST_WRITES_TO_A_CHECKPOINT", 4, 2), ("MOST_SECONDS_TO_A_CHECKPOINT", 0, 3)],
)
def test_a_checkpoint_comes_after_so_many_writes_or_so_long(tmp_path, monkeypatch, limit, value, copied):
    monkeypatch.setattr(flusher, "LULL_SECONDS", 3600)
    monkeypatch.setattr(flusher, limit, value)
    gathered, folder = Event(), tmp_path / "data"
    with closing(Store(folder, gathered.set)) as store, closing(flusher.Flusher(store, gathered, ())):
        for code in ("AAAAA", "BBBBB", "CCCCC"):
            store.create(code, Commit(1, 0.0, b"[]"))
            flusher.wait_for(store.batches.latest())
        store.append("AAAAA", Commit(2, 0.0, b"[]"))
        flusher.wait_for(store.batches.latest())
        with store.writer._in_use:
            without_the_log = shutil.copy(folder / FILE_NAME, tmp_path)
    with closing(sqlite3.connect(without_the_log)) as db:
        assert db.execute("SELECT count(*) FROM parties").fetchone() == (copied,)
