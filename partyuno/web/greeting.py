"""What the terminal shows once the server is up."""

import io
import sys
from contextlib import suppress
from pathlib import Path

import segno

from partyuno.web.addresses import listening_urls, url_of
from partyuno.web.options import Options

LINK_FILE = "host-link.txt"


def greet(options: Options, port: int, folder: Path, recovery_token: str) -> None:
    best, *others = listening_urls(options, port)
    here = url_of(options.host, port)
    code = io.StringIO()
    segno.make(best, micro=False).terminal(code, compact=True, border=2)
    lines = ["partyuno is running.", "", code.getvalue(), f"Phones on this Wi-Fi: {best}"]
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
        path.touch(mode=0o600)
        path.write_text(link + "\n")
    on_terminal = sys.stdout is not None and sys.stdout.isatty()
    return f"Lost the host controls? Open {link if on_terminal else f'the link in {path}'}"
