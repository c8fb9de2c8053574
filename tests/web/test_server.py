"""Starting, stopping, and coming back."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace

import gevent
import psutil
import pytest
from gevent.queue import Queue

from partyuno.party.state.presets import PRESETS
from partyuno.party.state.settings import Settings
from partyuno.web.chores import forecaster
from partyuno.web.chores.awake import Wakefulness
from partyuno.web.chores.scheduling import Alarm
from partyuno.web.network import listening
from partyuno.web.network.listening import listen
from tests.support.server import PATIENCE, Server, eventually, lasting_port
from tests.support.table import refusal

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX terminals and signals")


def serve(*flags):
    command = [sys.executable, "-m", "partyuno", "--host", "127.0.0.1", "--no-browser", *map(str, flags)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


def test_every_acknowledged_move_outlives_a_kill_and_a_resend_gets_its_first_answer(own_server):
    party = own_server.party("Ann", "Bob", preset="drunk")
    party.host.do("start_round")
    for _ in range(5):
        party.move()
    ann = party.phones[0]
    first, before = ann.submit(id="resent", type="ask_rules"), ann.view
    own_server.kill()
    ann = own_server.start().connect(party.code, ann.key)
    assert ann.submit(id="resent", type="ask_rules") == first
    assert [ann.sync()[key] for key in ("revision", "you", "feed")] == [
        before[key] for key in ("revision", "you", "feed")
    ]


def test_a_second_server_on_the_same_folder_refuses_to_start(own_server):
    second = serve("--data", own_server.data, "--port", 0)
    assert (second.returncode, second.stderr) == (
        2,
        f"partyuno: Another partyuno is already using {own_server.data}.\n",
    )
    assert own_server.post("/api/parties", {}).status_code == 201


def test_a_port_that_was_asked_for_and_is_taken_gets_a_clear_error(server, tmp_path):
    run = serve("--data", tmp_path, "--port", server.port)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert f"Port {server.port} is already in use" in run.stderr


def test_the_default_port_moves_to_a_free_one(tmp_path):
    with ExitStack() as stack:
        with suppress(OSError):  # Taken is taken, by whomever.
            stack.enter_context(socket.create_server(("127.0.0.1", 8000)))
        moved = stack.enter_context(Server(tmp_path, port=None))
        assert (moved.port != 8000, moved.get("/healthz").ok) == (True, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs another process's file size limit")
def test_a_full_disk_gets_a_clear_message_and_nothing_is_half_saved(own_server):
    party = own_server.party("Ann", "Bob")
    process, before = psutil.Process(own_server.process.pid), party.host.sync()
    process.rlimit(psutil.RLIMIT_FSIZE, (6000, psutil.RLIM_INFINITY))
    with pytest.raises(ConnectionError):
        party.host.submit(id="resent", type="start_round")
    host = own_server.connect(party.code, party.host_key)
    assert "disk is full" in host.submit(id="resent", type="start_round")["message"]
    assert own_server.post(f"/api/parties/{party.code}/seats", {"name": "Cy"}).json()["reason"] == "not_saved"
    assert host.sync()["revision"] == before["revision"]
    own_server.kill()
    host = own_server.start().connect(party.code, party.host_key)
    assert host.view["revision"] == before["revision"]
    host.do("start_round")


@posix_only
def test_it_stops_cleanly_with_screens_connected(own_server):
    own_server.party("Ann")
    own_server.process.terminate()
    assert own_server.process.wait(PATIENCE) == 0


@posix_only
def test_on_a_terminal_it_shows_a_qr_code_and_the_host_link_and_opens_a_browser(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{tmp_path}/opened"\n')
    browser.chmod(0o700)
    terminal, end = os.openpty()
    command = [
        sys.executable,
        "-m",
        "partyuno",
        "--host",
        "127.0.0.1",
        "--port",
        "0",
        "--data",
        str(tmp_path),
    ]
    with subprocess.Popen(command, stdout=end, env=os.environ | {"BROWSER": str(browser)}) as process:
        try:
            os.close(end)
            shown = b""
            while b"Ctrl+C" not in shown:
                shown += os.read(terminal, 4096)
            opened = eventually(lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text())
        finally:
            process.kill()
            os.close(terminal)
    assert re.search("\x1b\\[38;5;231;48;5;16m█", shown.decode()), "no QR code"
    assert f"{opened.strip()}/host#".encode() in shown


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on file size")
def test_a_full_disk_at_the_start_is_named(tmp_path):
    command = (
        f"ulimit -f 1; {sys.executable} -m partyuno --host 127.0.0.1 --port 0 --no-browser --data {tmp_path}"
    )
    run = subprocess.run(["sh", "-c", command], capture_output=True, text=True, timeout=PATIENCE)
    assert (run.returncode, "disk is full" in run.stderr, "Move it away" in run.stderr) == (2, True, False)


def test_a_port_that_windows_reserves_is_passed_over(monkeypatch):
    create_server = socket.create_server

    def reserving(address, **options):
        if address[1]:
            raise OSError(10013, "An attempt was made to access a socket in a way forbidden")
        return create_server(address, **options)

    monkeypatch.setattr(socket, "create_server", reserving)
    with listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] > 0
    assert "forbidden" in refusal(listen, "127.0.0.1", 8000).message


@pytest.mark.parametrize(
    "junk", [b"\x16\x03\x01\x02\x00\x01\xfc" + bytes(range(256)), b"\x00\xff nonsense\r\n\r\n"]
)
def test_https_or_junk_at_the_plain_port_leaves_the_terminal_quiet(server, junk):
    before = server.output()
    with (
        socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection,
        suppress(ConnectionError),
    ):
        connection.sendall(junk)
        while connection.recv(1000):
            pass
    assert server.get("/healthz").ok
    assert server.output() == before


def test_piped_output_has_no_qr_code(server):
    assert server.output().isascii()


@pytest.mark.parametrize(("system", "mode"), [("linux", "running"), ("win32", "presenting")])
def test_the_computer_is_held_awake_only_while_that_is_wanted(monkeypatch, system, mode):
    held = []

    @contextmanager
    def running(on_fail):
        held.append(True)
        yield
        held.append(False)

    monkeypatch.setattr(f"wakepy.keep.{mode}", running)
    monkeypatch.setattr("partyuno.web.chores.awake.sys", SimpleNamespace(platform=system))
    wakefulness = Wakefulness()
    for wanted, seen in ((False, []), (True, [True]), (True, [True]), (False, [True, False])):
        wakefulness.hold(wanted)
        assert eventually(lambda seen=seen: held == seen)


def test_a_forecast_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(forecaster, "PATIENCE_SECONDS", 0.01)
    assert refusal(forecaster.Forecaster().figures, Settings(PRESETS["drunk"]), 4).reason == "too_fast"


def test_an_alarm_runs_its_chore_only_when_it_is_asked_to():
    runs, alarm = Queue(), Alarm(time.monotonic, closest=0)
    alarm.start(lambda: runs.put("ran"))
    alarm.wake_at(time.monotonic() + 3600)
    gevent.sleep(0.05)
    assert runs.empty()
    alarm.wake_at(time.monotonic())
    assert runs.get(timeout=PATIENCE)
    gevent.sleep(0.05)
    assert runs.empty()


def test_on_the_loop_that_windows_uses_no_timer_is_too_short():
    script = """
import gevent
from partyuno.web.chores.scheduling import Alarm
alarm = Alarm(lambda: 0, closest=0.05)
alarm.start(lambda: print("ran"))
alarm.wake_at(0.0004)
gevent.sleep(0.1)
"""
    env = os.environ | {"GEVENT_LOOP": "libuv"}
    run = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("ran\n", "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_a_port_that_another_program_has_on_localhost_alone_is_passed_over(monkeypatch):
    """A Mac lets every address be bound beside it. Another loopback address stands in for that."""
    create_server = socket.create_server
    with create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        monkeypatch.setattr(listening, "DEFAULT_PORTS", (taken, free := lasting_port()))
        monkeypatch.setattr(
            socket, "create_server", lambda address, **_: create_server(("127.0.0.2", address[1]))
        )
        with listen("0.0.0.0", None) as listener:
            assert listener.getsockname()[1] == free
        assert "already in use" in refusal(listen, "0.0.0.0", taken).message
