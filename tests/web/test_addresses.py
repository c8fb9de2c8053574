from types import SimpleNamespace as Row

import ifaddr
import psutil
import pytest
from flask import Flask
from msgspec.structs import replace

from partyuno.web.network import addresses, listening
from partyuno.web.network.lan import Address, lan_addresses, ranked
from partyuno.web.network.listening import listen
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
    ("host", "first", "reach", "choices"),
    [
        ("localhost:8000", "http://10.0.0.23:8000", "wifi", 5),
        ("laptop.local:8000", "http://laptop.local:8000", "wifi", 2),
        ("uno.example.com", "http://uno.example.com", "anywhere", 1),
    ],
)
def test_guests_are_sent_to_an_address_that_works_and_a_tunnels_comes_last(
    monkeypatch, host, first, reach, choices
):
    monkeypatch.setattr(addresses, "lan_addresses", lambda **_: ranked(LAPTOP))
    in_use = ["http://localhost:8000", "https://far.example.com", "https://far.example.com"]
    best, *others = addresses.guest_addresses({"HTTP_HOST": host, "SERVER_PORT": "8000"}, AT_HOME, in_use)
    assert (best.url, best.reach, 1 + len(others)) == (first, reach, choices)
    assert [other.url for other in others[-1:]] == in_use[-1:][: len(others)]


def test_a_server_on_ipv6_alone_offers_no_ipv4_address(monkeypatch):
    ips = [ifaddr.IP("10.0.0.9", 24, "Wi-Fi"), ifaddr.IP(("2001:db8::7", 0, 0), 64, "Wi-Fi")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("Wi-Fi", "Wi-Fi", ips)])
    offered = addresses.listening_addresses(replace(AT_HOME, host="::"), 8000)
    assert [address.url for address in offered] == ["http://[2001:db8::7]:8000"]


def test_a_network_with_only_ipv6_gets_its_ipv6_address_and_others_none():
    ipv6 = [Address("fe80::1", "en0"), Address("2001:db8::7", "en0"), Address("fd00::2", "utun3")]
    assert ranked([Address("192.0.0.2", "en0"), *ipv6]) == [ipv6[1]]
    assert ranked([*LAPTOP, *ipv6]) == ranked(LAPTOP)


def test_the_address_of_a_wi_fi_that_is_down_is_not_offered(monkeypatch):
    listed = {"Wi-Fi": ("192.168.1.5", False), "Ethernet": ("10.0.0.9", True)}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, (ip, _) in listed.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {name: Row(isup=up) for name, (_, up) in listed.items()}
    )
    monkeypatch.setattr(
        psutil, "net_if_addrs", lambda: {name: [Row(address=ip)] for name, (ip, _) in listed.items()}
    )
    assert lan_addresses() == [Address("10.0.0.9", "Ethernet")]


def test_ipv6_is_listened_on_only_while_there_is_no_other_way_in(monkeypatch):
    opened = []
    monkeypatch.setattr(listening, "listen", lambda *_: opened.append(listen("127.0.0.1", 0)) or opened[-1])
    fallback = listening.Ipv6Fallback(lambda listener: listening.http_server(listener, Flask("any")), 8000)
    for addresses_now, listeners in (([], []), ([Address("2001:db8::7", "en0")], [False]), (LAPTOP, [True])):
        monkeypatch.setattr(listening, "lan_addresses", lambda found=addresses_now: found)
        fallback.open_if_needed()
        assert [listener.fileno() == -1 for listener in opened] == listeners
