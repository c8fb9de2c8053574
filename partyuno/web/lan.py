"""Which of this computer's addresses the phones can most likely reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_network

import ifaddr
from msgspec import Struct

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|cni|podman|tun|tap|utun|wg|ppp|ipsec|zt|bridge|awdl|llw)"
    r"|vpn|virtual|vmnet|vmware|vbox|tailscale|wireguard|zerotier|hyper-v|wsl|nordlynx|wintun",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan", re.IGNORECASE)
_HOME_NETWORKS = [ip_network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class Address(Struct, frozen=True):
    ip: str
    adapter: str


def lan_addresses() -> list[Address]:
    return ranked(
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def ranked(addresses: Iterable[Address]) -> list[Address]:
    """Best first: Wi-Fi, then cables, and VPNs and containers last."""

    def rank(address: Address) -> tuple[bool, bool, list[bool]]:
        homely = [IPv4Address(address.ip) not in network for network in _HOME_NETWORKS]
        return bool(_VIRTUAL.search(address.adapter)), not _WIRELESS.search(address.adapter), homely

    def reachable(address: Address) -> bool:
        return not (IPv4Address(address.ip).is_loopback or IPv4Address(address.ip).is_link_local)

    return sorted(filter(reachable, addresses), key=rank)
