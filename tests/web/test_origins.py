import pytest
from msgspec.structs import replace

from partyuno.web.network.origins import client_address, is_made_at_home, is_same_origin
from partyuno.web.options import Options
from tests.support.server import Server

DEFAULTS = Options("0.0.0.0", None, None, None, 30, open_browser=False, rate_limit=True)


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "client"),
    [
        (None, "127.0.0.1", "192.0.2.1, 203.0.113.9", "203.0.113.9"),
        (None, "10.0.0.2", "192.0.2.1, 203.0.113.9", "10.0.0.2"),
        (0, "127.0.0.1", "203.0.113.9", "127.0.0.1"),
        (1, "10.0.0.2", "192.0.2.1, 203.0.113.9", "203.0.113.9"),
        (2, "10.0.0.2", "192.0.2.1, 203.0.113.9, 10.0.0.7", "203.0.113.9"),
        (2, "10.0.0.2", "192.0.2.1", "10.0.0.2"),
        (1, "10.0.0.2", "203.0.113.9:51234", "203.0.113.9"),
        (1, "10.0.0.2", "[2001:db8::1:2]:51234", "2001:db8::/64"),
        (None, "2001:db8::7", "", "2001:db8::/64"),
        (None, "::ffff:203.0.113.9", "", "203.0.113.9"),
    ],
)
def test_only_as_many_proxies_as_were_set_are_believed(proxies, peer, forwarded, client):
    environ = {"REMOTE_ADDR": peer, "HTTP_X_FORWARDED_FOR": forwarded}
    assert client_address(environ, replace(DEFAULTS, proxies=proxies)) == client


def test_behind_two_proxies_guests_share_no_rate_limit_and_cant_forge_their_way_out(tmp_path):
    with Server(tmp_path, "--proxies", "2") as server:

        def start_as(guest, forged):
            headers = {"X-Forwarded-For": f"192.0.2.{forged}, 203.0.113.{guest}, 10.0.0.7"}
            return server.post("/api/parties", {}, headers=headers).status_code

        assert 429 in (start_as(1, forged) for forged in range(100))
        assert start_as(2, 0) == 201


@pytest.mark.parametrize(
    ("request_", "is_at_home"),
    [
        ({"HTTP_HOST": "localhost:8000"}, False),
        ({"HTTP_HOST": "192.168.1.5:8000", "REMOTE_ADDR": "192.168.1.9"}, True),
        ({"HTTP_HOST": "Anns-Laptop.local:8000", "REMOTE_ADDR": "192.168.1.9"}, True),
        ({"HTTP_HOST": "abc.tunnel.example.com"}, False),
        ({"HTTP_HOST": "9.9.9.9:8000"}, False),
        ({"HTTP_HOST": "localhost:8000", "HTTP_FORWARDED": "for=203.0.113.9"}, False),
        ({"HTTP_HOST": "192.168.1.5:8000", "REMOTE_ADDR": "9.9.9.9"}, False),
    ],
)
def test_a_request_is_made_at_home_only_if_its_sender_and_its_name_are_private(request_, is_at_home):
    assert is_made_at_home({"REMOTE_ADDR": "127.0.0.1"} | request_, DEFAULTS) == is_at_home


@pytest.mark.parametrize(
    ("request_", "is_ours"),
    [
        ({"HTTP_HOST": "far.example.com"}, True),
        ({"HTTP_HOST": "localhost:8000", "HTTP_X_FORWARDED_HOST": "far.example.com"}, True),
        ({"HTTP_HOST": "far.example"}, False),
        ({"HTTP_HOST": "localhost:8000"}, False),
        ({"HTTP_HOST": "x", "HTTP_X_FORWARDED_HOST": "far.example.com", "REMOTE_ADDR": "10.0.0.2"}, False),
    ],
)
def test_a_tunnels_https_page_is_ours_and_another_sites_is_not(request_, is_ours):
    environ = {"REMOTE_ADDR": "127.0.0.1", "HTTP_ORIGIN": "https://far.example.com"} | request_
    assert is_same_origin(environ, DEFAULTS) == is_ours
