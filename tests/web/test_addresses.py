import pytest

from partyuno.web import addresses
from partyuno.web.lan import Address, ranked
from partyuno.web.options import Options

LAPTOP = [
    Address("127.0.0.1", "lo"),
    Address("172.17.0.1", "docker0"),
    Address("10.8.0.2", "tun0"),
    Address("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
    Address("169.254.3.4", "eth1"),
    Address("10.0.0.23", "wlp2s0"),
]
AT_HOME = Options("0.0.0.0", None, None, None, 30, open_browser=False, rate_limit=True)


def test_the_wi_fi_address_comes_before_vpns_and_containers():
    assert [address.ip for address in ranked(LAPTOP)] == [
        "10.0.0.23",
        "192.168.56.1",
        "10.8.0.2",
        "172.17.0.1",
    ]


@pytest.mark.parametrize(
    ("host", "first", "choices"),
    [("localhost:8000", "http://10.0.0.23:8000", 4), ("laptop.local:8000", "http://laptop.local:8000", 1)],
)
def test_a_dashboard_on_localhost_sends_guests_to_the_wi_fi_address(monkeypatch, host, first, choices):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ranked(LAPTOP))
    urls = addresses.guest_urls({"HTTP_HOST": host, "SERVER_PORT": "8000"}, AT_HOME)
    assert (next(iter(urls)), len(urls)) == (first, choices)


@pytest.mark.parametrize(("peer", "client"), [("127.0.0.1", "203.0.113.9"), ("198.51.100.1", "198.51.100.1")])
def test_only_a_proxy_on_this_machine_is_believed(peer, client):
    environ = {"REMOTE_ADDR": peer, "HTTP_X_FORWARDED_FOR": "192.0.2.1, 203.0.113.9"}
    assert addresses.client_address(environ) == client
