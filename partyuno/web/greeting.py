"""What the terminal shows once the server is up."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path

import segno

from partyuno.live.private_files import create_private
from partyuno.web.addresses import listening_urls, url_of
from partyuno.web.options import Options

LINK_FILE = "host-link.txt"

_BLOCKS = " ▄▀█"
_WHITE_ON_BLACK, _PLAIN = "\x1b[38;5;231;48;5;16m", "\x1b[0m"


def greet(options: Options, port: int, folder: Path, recovery_token: str) -> None:
    best, *others = listening_urls(options, port)
    here = url_of(options.host, port)
    lines = ["partyuno is running.", "", *_qr_code(best), f"Phones on this Wi-Fi: {best}"]
    if others:
        lines.append(f"If they can't connect, try: {', '.join(others)}")
    lines += [
        f"On this computer: {here}",
        _recovery(f"{options.public_url or here}/host#{recovery_token}", folder),
    ]
    lines += [f"Parties are kept in {folder} for {options.keep_days} days. Ctrl+C stops the server."]
    with suppress(OSError):  # With no terminal there may be nothing to print to.
        print("\n".join(lines))


def _recovery(link: str, folder: Path) -> str:
    """The link makes its holder a host, so it goes to a terminal or a private file, never into a log."""
    path = folder / LINK_FILE
    with suppress(OSError):
        create_private(path)
        path.write_text(link + "\n")
    return f"Lost the host controls? Open {link if _on_a_terminal() else f'the link in {path}'}"


def _qr_code(url: str) -> list[str]:
    """The colours are set, since a light terminal would invert it. Nothing where it can't be drawn."""
    if (
        not _on_a_terminal()
        or _BLOCKS.encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding) != _BLOCKS
    ):
        return []
    if sys.platform == "win32":
        os.system("")  # Starting any command turns colours on in the older console.
    drawn = io.StringIO()
    segno.make(url, micro=False).terminal(drawn, border=2, compact=True)
    return [*(f"{_WHITE_ON_BLACK}{line}{_PLAIN}" for line in drawn.getvalue().splitlines()), ""]


def _on_a_terminal() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()
