"""Where guests should be sent."""

from collections.abc import Iterable
from wsgiref.types import WSGIEnvironment

from msgspec import Struct
from werkzeug.exceptions import BadRequest

from partyuno.web.network.lan import lan_addresses
from partyuno.web.network.origins import Reach, host_in, own_origin, reach_of
from partyuno.web.options import Options
from partyuno.words.text import Text, Words

MOST_TUNNELS = 3
_LONGEST_URL = 300  # For a QR code.
_EVERY_ADDRESS = ("0.0.0.0", "::", "")


class GuestAddress(Struct, frozen=True):
    url: str
    label: Words  # Its adapter's name, or else how it is known.
    reach: Reach


def listening_addresses(options: Options, port: int) -> list[GuestAddress]:
    """Each address that guests could use, best first."""
    if options.public_url:
        return [_address(options.public_url, Text("public"))]
    if options.host not in _EVERY_ADDRESS:
        return [_address(url_of(options.host, port), "--host")]
    # Even an address that the internet could reach is usually behind a router's firewall.
    found = [
        GuestAddress(url_of(address.ip, port), address.adapter, "wifi")
        for address in lan_addresses(only_ipv6=options.host == "::")
    ]
    return found or [_address(url_of("localhost", port), Text("this computer only"))]


def guest_addresses(
    environ: WSGIEnvironment, options: Options, in_use: Iterable[str] = ()
) -> list[GuestAddress]:
    """`in_use` are the origins of the party's screens. A public one among them is a tunnel's."""
    here = _address(own_origin(environ, options), Text("this address"))
    # An address that reached us from another device is known to work, and `localhost` is known not to.
    is_usable = here.reach != "computer" and not options.public_url
    usual = [here] if is_usable else listening_addresses(options, int(environ["SERVER_PORT"]))
    if options.public_url or here.reach == "anywhere":
        return usual
    others = (url for url in dict.fromkeys(in_use) if all(url != each.url for each in usual))
    tunnels = [each for url in others if (each := _address(url, Text("public"))).reach == "anywhere"]
    return usual + tunnels[:MOST_TUNNELS]


def chosen_url(addresses: list[GuestAddress], chosen: str) -> str:
    """The one that the host chose, if it is still among them."""
    url = chosen if any(address.url == chosen for address in addresses) else addresses[0].url
    if len(url) > _LONGEST_URL:
        raise BadRequest
    return url


def url_of(host: str, port: int, scheme: str = "http") -> str:
    host = "localhost" if host in _EVERY_ADDRESS else host
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


def _address(url: str, label: Words) -> GuestAddress:
    return GuestAddress(url, label, reach_of(host_in(url)))
