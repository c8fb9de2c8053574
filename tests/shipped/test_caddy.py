"""`deploy/Caddyfile` in the real Caddy, with the settings that `deploy/compose.yaml` gives the server."""

import os
import re
import subprocess
from http.client import HTTPConnection

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.browser import play_until_someone_wins, tap
from tests.support.docs import PROJECT
from tests.support.programs import program
from tests.support.server import PATIENCE, Server, eventually, lasting_port

DOMAIN = "party.test"
# These keep Caddy on loopback, with a certificate of its own making.
ON_THIS_MACHINE = """{{
    admin off
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}
}}
import {ours}
"""


@pytest.fixture
def public(tmp_path):
    https = lasting_port(1)
    settings = dict(
        re.findall(r"(PARTYUNO_\w+): \"?(.*?)\"?\n", (PROJECT / "deploy/compose.yaml").read_text())
    )
    settings = {
        name: re.sub(r"\$\{DOMAIN.*\}", f"{DOMAIN}:{https}", value) for name, value in settings.items()
    }
    ours = PROJECT / "deploy/Caddyfile"
    (tmp_path / "Caddyfile").write_text(ON_THIS_MACHINE.format(http=https + 1, https=https, ours=ours))
    with Server(tmp_path, port=lasting_port(), env=os.environ | settings) as server:
        env = {"HOME": str(tmp_path), "DOMAIN": DOMAIN, "UPSTREAM": f"127.0.0.1:{server.port}"}
        with subprocess.Popen([program("caddy"), "run"], cwd=tmp_path, env=env) as caddy:
            try:
                eventually(lambda: list(tmp_path.rglob(f"{DOMAIN}.crt")), "Caddy's certificate")
                assert {each.laddr.ip for each in psutil.Process(caddy.pid).net_connections()} == {
                    "127.0.0.1"
                }
                server.public_url, server.http_port = settings["PARTYUNO_PUBLIC_URL"], https + 1
                yield server
            finally:
                caddy.terminate()


@pytest.fixture
def devices(public, devices_for):
    devices = devices_for(public, ignore_https_errors=True)
    devices.origin = public.public_url
    return devices


def test_two_phones_play_a_round_over_https_and_a_stop_in_the_middle_loses_nothing(public, devices):
    host = devices.open("/")
    tap(host, "Start the party")
    host.get_by_label("What's your name?").fill("Ann")
    tap(host, "Join")
    expect(host.locator(".reach")).to_have_text("Works from anywhere.")
    guest = devices.guest(host.locator(".address b").inner_text(), "Bob")
    tap(host, "Change the rules", host.locator(".fold__head", has_text="The deal"))
    host.get_by_label("Hand size").select_option(label="3 cards")
    tap(host, "Close", "Deal")
    hand = "cards => cards.map(card => card.dataset.card)"
    guest.locator(".hand__card").first.wait_for()
    dealt = guest.locator(".hand__card").evaluate_all(hand)

    public.process.terminate()
    assert public.process.wait(PATIENCE) == 0
    public.start()
    for phone in (host, guest):
        phone.reload()
        phone.locator(".hand__card").first.wait_for()
    assert guest.locator(".hand__card").evaluate_all(hand) == dealt
    play_until_someone_wins(host, guest)


def test_an_address_typed_without_https_is_redirected(public):
    connection = HTTPConnection("127.0.0.1", public.http_port, timeout=PATIENCE)
    connection.request("GET", "/tv", headers={"Host": DOMAIN})
    assert re.fullmatch(rf"https://{DOMAIN}(:\d+)?/tv", connection.getresponse().getheader("Location"))
    connection.close()


def test_a_guest_cant_forge_an_address_to_pass_a_rate_limit(devices):
    start = """async (forged) => {
        const headers = { "X-Forwarded-For": `203.0.113.${forged}` };
        return (await fetch("/api/parties", { method: "POST", body: "{}", headers })).status;
    }"""
    page = devices.open("/")
    assert 429 in (page.evaluate(start, forged) for forged in range(100))
