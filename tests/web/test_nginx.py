"""The recipe in the docs, against a real nginx."""

import socket
import subprocess
from contextlib import closing
from urllib.parse import urlsplit

import pytest
import requests
import websocket

from tests.support import docs
from tests.support.programs import program
from tests.support.server import PATIENCE, Client, Server, eventually, lasting_port


@pytest.fixture
def behind_nginx(tmp_path):
    nginx, openssl = program("nginx"), program("openssl")
    port = lasting_port(1)
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=uno -addext subjectAltName=IP:127.0.0.1"
    certificate += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run([openssl, *certificate.split()], cwd=tmp_path, check=True, capture_output=True)

    with Server(tmp_path, "--public-url", f"https://127.0.0.1:{port}") as server:
        [site] = docs.blocks("docs/public-server.md", "nginx")
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{server.port}")
        site = site.replace("listen 80;", f"listen 127.0.0.1:{port + 1};")
        site = site.replace("/etc/letsencrypt/live/uno.example.com", str(tmp_path))
        scratch = " ".join(
            f"{kind}_temp_path temp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        main = "daemon off; master_process off; pid nginx.pid; events {}"
        (tmp_path / "nginx.conf").write_text(f"{main} http {{ access_log off; {scratch} {site} }}")
        with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
            try:
                eventually(lambda: is_listening(port), "nginx")
                yield f"https://127.0.0.1:{port}", str(tmp_path / "fullchain.pem")
            finally:
                process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_party_is_played_over_https_from_its_own_origin_and_no_other(behind_nginx):
    url, certificate = behind_nginx

    def post(origin):
        headers = {"Origin": origin}
        return requests.post(
            f"{url}/api/parties", json={}, headers=headers, verify=certificate, timeout=PATIENCE
        )

    def connect(origin):
        address = url.replace("https", "wss")
        return Client(
            address, party["code"], party["host_key"], origin=origin, sslopt={"ca_certs": certificate}
        )

    party = post(url).json()
    with closing(connect(url)) as host:
        for command in ("add_bot", "add_bot", "start_round"):
            host.do(command)
        assert host.until(
            lambda view: view["feed"][-1]["kind"] in ("played", "drew", "turn_lost", "reversed")
        )
    assert url in requests.get(f"{url}/tv/{party['code']}", verify=certificate, timeout=PATIENCE).text
    for foreign in ("https://elsewhere.test", url.replace("https", "http")):
        assert post(foreign).status_code == 403
        with pytest.raises(websocket.WebSocketBadStatusException):
            connect(foreign)


def test_an_address_typed_without_https_is_redirected(behind_nginx):
    plain_port = urlsplit(behind_nginx[0]).port + 1
    answer = requests.get(f"http://127.0.0.1:{plain_port}/tv", allow_redirects=False, timeout=PATIENCE)
    assert answer.headers["Location"] == "https://uno.example.com/tv"
