"""Whatever was acknowledged or shown is on the disk. The server's real flushes are held, or fail."""

import json
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, suppress
from threading import Thread

import pytest
import websocket

from partyuno.live.store import FILE_NAME
from tests.support import slow_disk
from tests.support.programs import program
from tests.support.server import PATIENCE, Server, eventually, lasting_port

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs LD_PRELOAD")

either_way = pytest.mark.parametrize("polling", [False, True], ids=["websocket", "polling"])


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    program("cc")
    return slow_disk.built_in(tmp_path_factory.mktemp("library"))


@pytest.fixture(scope="module")
def disk(library, tmp_path_factory):
    return slow_disk.Disk(library, tmp_path_factory.mktemp("orders"))


@pytest.fixture(scope="module")
def server(disk, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, "--no-rate-limit", port=lasting_port(), env=disk.env) as running:
        yield running
        assert "Traceback" not in running.output()


@pytest.fixture
def later():
    with ThreadPoolExecutor(10) as pool:
        yield pool.submit


class Recorded:
    """All that a client is sent from now on, apart from pings."""

    def __init__(self, client):
        self.packets, self._client = [], client
        client.sync()
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with suppress(OSError, websocket.WebSocketException):
            while (packet := self._client.socket.recv()) not in ("", "1"):
                if packet != "2":
                    self.packets.append(packet)

    def answers(self):
        return [json.loads(packet[packet.index("[") :])[0] for packet in self.packets if packet[:2] == "43"]

    def until_hung_up(self):
        self._reader.join(PATIENCE)
        assert not self._reader.is_alive()
        return self.packets


def let_the_server_run(server):
    """Anything that was not held back would have arrived by the end of these."""
    for _ in range(20):
        assert server.get("/healthz").ok


def until_it_saves(server):
    eventually(lambda: server.post("/api/parties", {}).ok, "the disk to be trusted again")


@either_way
def test_no_view_or_answer_is_sent_before_its_flush_and_a_resend_waits_too(server, disk, polling):
    party = server.party("Ann", "Bob")
    host, tv = (server.connect(party.code, key, polling=polling) for key in (party.host_key, None))
    to_host, to_tv = Recorded(host), Recorded(tv)
    with disk.ordered_to("hold"):
        host.post_command(id="flushing", type="start_round")
        disk.until_a_flush_waits()
        for id in ("flushing", "gathering", "gathering"):
            host.post_command(id=id, type="lock", on=True)
        let_the_server_run(server)
        assert (to_host.packets, to_tv.packets) == ([], [])
    eventually(lambda: len(to_host.answers()) == 4 and len(to_tv.packets) == 2)
    started, started_again, locked, locked_again = to_host.answers()
    assert (started, locked) == (started_again, locked_again)
    assert locked["revision"] == started["revision"] + 1


@either_way
def test_a_first_view_waits_for_the_flush_of_what_it_shows(server, disk, later, polling):
    party = server.party("Ann")
    with disk.ordered_to("hold"):
        party.host.post_command(type="lock", on=True)
        disk.until_a_flush_waits()
        connecting = later(server.connect, party.code, polling=polling)
        let_the_server_run(server)
        assert not connecting.done()
    assert connecting.result().view["locked"]


@either_way
def test_nobody_hears_of_a_deletion_before_its_flush(server, disk, later, polling):
    party = server.party("Ann")
    to_ann = Recorded(server.connect(party.code, party.phones[0].key, polling=polling))
    with disk.ordered_to("hold"):
        party.host.post_command(type="delete_party")
        disk.until_a_flush_waits()
        page, connecting = later(server.get, f"/{party.code}"), later(server.connect, party.code)
        # A dismissed screen is closed after 0.2 s, and that has to wait as well.
        assert (wait([page, connecting], 0.4).done, to_ann.packets) == (set(), [])
    assert "party_deleted" in to_ann.until_hung_up()[0]
    assert page.result().status_code == 404
    assert "unknown_party" in str(connecting.exception())


def test_no_key_is_given_over_http_before_its_flush(server, disk, later):
    seats, joining = f"/api/parties/{server.party().code}/seats", {"name": "Ann", "secret": "s" * 16}
    with disk.ordered_to("hold"):
        first = later(server.post, seats, joining)
        disk.until_a_flush_waits()
        answers = [first, later(server.post, seats, joining), later(server.post, "/api/parties", {})]
        let_the_server_run(server)
        assert not any(answer.done() for answer in answers)
    assert [answer.result().status_code for answer in answers] == [201] * 3


def test_a_refused_socket_waits_for_any_party_so_that_its_delay_gives_away_no_code(server, disk, later):
    party = server.party()
    with disk.ordered_to("hold"):
        party.host.post_command(type="lock", on=True)
        disk.until_a_flush_waits()
        guessing = later(server.connect, "AAAAA")
        let_the_server_run(server)
        assert not guessing.done()
    assert "unknown_party" in str(guessing.exception())


def test_a_party_with_nothing_to_flush_does_not_wait_for_another(server, disk):
    busy, calm = server.party("Ann"), server.party("Bob")
    with disk.ordered_to("hold"):
        busy.host.post_command(type="lock", on=True)
        disk.until_a_flush_waits()
        assert server.connect(calm.code).sync()["seats"]


@either_way
def test_a_failed_flush_acknowledges_and_shows_nothing_and_the_resend_is_decided_afresh(
    server, disk, later, polling
):
    party, calm = server.party("Ann", "Bob"), server.party("Cy")
    host = server.connect(party.code, party.host_key, polling=polling)
    before, to_host, to_ann = host.view["revision"], Recorded(host), Recorded(party.phones[0])
    with ExitStack() as failing:
        with disk.ordered_to("hold"):
            host.post_command(id="first", type="lock", on=True)
            disk.until_a_flush_waits()
            host.post_command(id="built on it", type="add_bot")
            founding = later(server.post, "/api/parties", {})
            let_the_server_run(server)
            failing.enter_context(disk.ordered_to("fail"))
        assert (to_host.until_hung_up(), to_ann.until_hung_up()) == ([], [])
        assert (founding.result().status_code, founding.result().json()["reason"]) == (503, "not_saved")
        host = server.connect(party.code, party.host_key, polling=polling)
        assert host.submit(id="first", type="lock", on=True)["reason"] == "not_saved"
        assert calm.host.submit(type="add_bot")["reason"] == "not_saved"
        assert host.sync()["revision"] == before
    until_it_saves(server)
    assert host.submit(id="first", type="lock", on=True) == {"ok": True, "revision": before + 1}


def test_a_screen_that_was_sent_nothing_is_not_left_on_a_lost_party(server, disk):
    party = server.party("Ann", preset="drunk")
    to_host = Recorded(party.host)
    with disk.ordered_to("fail"):
        party.phones[0].post_command(type="set_own_pace", pace="no_alcohol")
        assert to_host.until_hung_up() == []
    until_it_saves(server)


def test_what_was_refused_as_not_saved_is_not_there_after_a_kill(server, disk):
    party = server.party("Ann")
    with disk.ordered_to("fail"):
        assert server.post(f"/api/parties/{party.code}/seats", {"name": "Bob"}).status_code == 503
        server.kill()
    assert [seat["name"] for seat in server.start().connect(party.code).view["seats"]] == ["Ann"]


def test_a_deletion_whose_flush_fails_erases_nothing(server, disk):
    party = server.party("Ann")
    to_host = Recorded(party.host)
    with disk.ordered_to("fail"):
        party.host.post_command(type="delete_party")
        assert to_host.until_hung_up() == []
    until_it_saves(server)
    assert server.connect(party.code).view["seats"][0]["name"] == "Ann"


def test_a_party_whose_pages_are_damaged_is_refused_and_stops_spoiling_others_flushes(server, disk):
    damaged, sound = server.party(), server.party()
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db:
        when = f"BEFORE INSERT ON commits WHEN new.party = '{damaged.code}'"
        db.execute(f"CREATE TRIGGER damage {when} BEGIN SELECT raise(ABORT, 'malformed'); END")
    recorded = [Recorded(party.host) for party in (damaged, sound)]
    with disk.ordered_to("hold"):
        server.connect(sound.code, sound.host_key).post_command(type="add_bot")
        disk.until_a_flush_waits()
        for party in (damaged, sound):
            party.host.post_command(type="lock", on=True)
        let_the_server_run(server)
    for each in recorded:
        each.until_hung_up()
    answers = [
        server.connect(each.code, each.host_key).submit(type="lock", on=True) for each in (damaged, sound)
    ]
    assert ("database is damaged" in answers[0]["message"], answers[1]["ok"]) == (True, True)


def test_the_server_goes_on_while_a_checkpoint_waits_and_one_that_fails_loses_nothing(server, disk):
    party, calm = server.party(), server.party("Bob")
    with ExitStack() as failing:
        with disk.ordered_to("hold-database"):
            party.host.post_command(type="lock", on=True)
            disk.until_a_flush_waits()
            adding = party.host.post_command(type="add_bot")
            assert server.connect(calm.code).sync()["seats"]
            failing.enter_context(disk.ordered_to("fail-database"))
        revision = party.host.collect(adding)["revision"]
        server.kill()
    assert server.start().connect(party.code).view["revision"] == revision


def test_a_deleted_party_is_soon_gone_from_every_file(server):
    server.party("Rumpelstiltskin").host.do("delete_party")
    eventually(lambda: not any(b"Rumpelstiltskin" in file.read_bytes() for file in server.data.iterdir()))
