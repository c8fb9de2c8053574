"""Starting, stopping, and coming back."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress

import psutil
import pytest

from tests.support.server import PATIENCE, Server, eventually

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
    assert "disk is full" in party.host.submit(type="start_round")["message"]
    assert own_server.post(f"/api/parties/{party.code}/seats", {"name": "Cy"}).json()["reason"] == "not_saved"
    assert party.host.sync() == before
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
    assert "█".encode() in shown
    assert f"{opened.strip()}/host#".encode() in shown
