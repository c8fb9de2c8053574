"""The server's flags. Each can also come from the environment, which is how hosting platforms set them."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from partyuno.uno.refusal import Refusal
from partyuno.web.options import Options
from partyuno.words.text import Text

FROM_THE_ENVIRONMENT = "Each flag can also be a variable, such as PARTYUNO_KEEP_DAYS=7. PORT works too."

_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


def within(low: int, high: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"should be a whole number from {low} to {high}, not {text!r}")
        return int(text)

    return whole_number


def _origin(text: str) -> str:
    try:
        url = urlsplit(text)
    except ValueError:
        url = urlsplit("")
    has_more = url.path.strip("/") or url.query or url.username
    if url.scheme not in ("http", "https") or not url.hostname or has_more:
        raise argparse.ArgumentTypeError(
            f"should look like https://uno.example.com, with no path, not {text!r}"
        )
    default_port = ":443" if url.scheme == "https" else ":80"
    return f"{url.scheme}://{url.netloc.lower().removesuffix(default_port)}"


def _folder(text: str) -> Path:
    """No shell expands a `~` in a service file, or after `--data=`."""
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"names a home folder that can't be found: {text!r}") from None


def _switch(text: str) -> bool:
    if text.lower() not in _YES + _NO:
        raise argparse.ArgumentTypeError(f"should be 1 or 0, not {text!r}")
    return text.lower() in _YES


class Flag(NamedTuple):
    read: Callable[[str], Any]
    metavar: str
    help: str
    default: Any = None


FLAGS = {
    "host": Flag(str, "H", "the address to listen on (default: all of them)", "0.0.0.0"),
    "port": Flag(within(0, 65535), "N", "the port (default: 8000, or the next free one)"),
    "data": Flag(_folder, "DIR", "where parties are stored (default: your data folder)"),
    "public_url": Flag(_origin, "URL", "the address that guests use, behind a proxy"),
    "proxies": Flag(within(0, 10), "N", "how many proxies to believe (default: one on this machine)"),
    "keep_days": Flag(within(1, 36500), "N", "delete idle parties (default: 30)", 30),
    "no_browser": Flag(_switch, "", "don't open a browser", False),
    "no_rate_limit": Flag(_switch, "", "lift the limits on how often a client may ask", False),
}


def add_to(parser: argparse.ArgumentParser) -> None:
    for name, flag in FLAGS.items():
        option = f"--{name.replace('_', '-')}"
        if flag.read is _switch:
            parser.add_argument(option, action="store_true", default=None, help=flag.help)
        else:
            parser.add_argument(option, type=flag.read, metavar=flag.metavar, help=flag.help)


def options_from(given: argparse.Namespace) -> Options:
    """A flag on the command line wins over its variable."""
    values = {
        name: _from_the_environment(name) if getattr(given, name) is None else getattr(given, name)
        for name in FLAGS
    }
    return Options(
        open_browser=not values.pop("no_browser"), rate_limit=not values.pop("no_rate_limit"), **values
    )


def _from_the_environment(name: str) -> Any:
    for variable in (f"PARTYUNO_{name.upper()}", *(["PORT"] if name == "port" else [])):
        text = os.environ.get(variable, "").strip()
        # Kubernetes sets PARTYUNO_PORT to an address by itself, if a service has that name.
        if text and not text.startswith("tcp://"):
            try:
                return FLAGS[name].read(text)
            except argparse.ArgumentTypeError as error:
                raise Refusal("bad_flag", Text("{file}: {fault}", file=variable, fault=str(error))) from None
    return FLAGS[name].default
