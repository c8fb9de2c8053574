"""Which of this computer's addresses the phones can most likely reach."""

import re
from collections.abc import Iterable
from ipaddress import ip_address, ip_network

import ifaddr
import psutil
from msgspec import Struct

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|cni|podman|tun|tap|utun|wg|ppp|ipsec|zt|bridge|awdl|llw)"
    r"|vpn|virtual|vmnet|vmware|vbox|tailscale|wireguard|zerotier|hyper-v|wsl|nordlynx|wintun",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan", re.IGNORECASE)
_HOME_NETWORKS = [ip_network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# An IPv6-only network gives a computer one of these for its older programs. No phone can reach it.
_TRANSLATED = ip_network("192.0.0.0/29")


class Address(Struct, frozen=True):
    ip: str
    adapter: str

    @property
    def is_ipv6(self) -> bool:
        return ":" in self.ip


def lan_addresses(only_ipv6: bool = False) -> list[Address]:
    # Windows goes on listing the address of a Wi-Fi that it has left.
    down = [name for name, state in psutil.net_if_stats().items() if not state.isup]
    dead = {
        each.address
        for name, addresses in psutil.net_if_addrs().items()
        if name in down
        for each in addresses
    }
    listed = (
        Address(ip.ip if isinstance(ip.ip, str) else ip.ip[0], adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    )
    return ranked(each for each in listed if each.ip not in dead and (each.is_ipv6 or not only_ipv6))


def ranked(addresses: Iterable[Address]) -> list[Address]:
    """Best first: Wi-Fi, cables, then VPNs and containers. IPv6 only where no real network has IPv4."""

    def rank(address: Address) -> tuple[bool, bool, list[bool]]:
        outside_home_networks = [ip_address(address.ip) not in network for network in _HOME_NETWORKS]
        return _is_virtual(address), not _WIRELESS.search(address.adapter), outside_home_networks

    def is_reachable(address: Address) -> bool:
        ip = ip_address(address.ip)
        return not (ip.is_loopback or ip.is_link_local or ip in _TRANSLATED)

    reachable = sorted(filter(is_reachable, addresses), key=rank)
    has_ipv4 = any(not (each.is_ipv6 or _is_virtual(each)) for each in reachable)
    return [each for each in reachable if not (each.is_ipv6 and (has_ipv4 or _is_virtual(each)))]


def _is_virtual(address: Address) -> bool:
    return bool(_VIRTUAL.search(address.adapter))
