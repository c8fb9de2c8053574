"""The command line: serve, replay, forecast and read."""

import argparse
import errno
import io
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from textwrap import fill
from typing import NoReturn
from urllib.parse import urlsplit

from partyuno.drinks.pace import PACE_NAMES
from partyuno.party import replay
from partyuno.party.forecast.intake import figures
from partyuno.party.forecast.summary import Forecast, explained
from partyuno.party.parsing import rule_sets
from partyuno.party.parsing.json_input import read_json
from partyuno.party.state.presets import PRESETS
from partyuno.party.state.seats import MOST_SEATS
from partyuno.party.state.settings import Settings
from partyuno.uno.refusal import Refusal
from partyuno.uno.table_kinds import TABLES
from partyuno.words.language import ENGLISH
from partyuno.words.text import Text


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal("bad_flag", Text("{fault}", fault=message))


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        options = _parser().parse_args(arguments)
        options.run(options)
    except Refusal as refusal:
        print(f"partyuno: {' '.join(refusal.message.split())}", file=sys.stderr)
        return 2
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows calls a closed pipe invalid.
            raise
        # The reader has seen enough. Python flushes once more on its way out, and that has to go nowhere.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="partyuno", description="Hosts UNO parties.", allow_abbrev=False)
    parser.set_defaults(run=_serve)
    add = parser.add_argument
    add("--host", default="0.0.0.0", help="the address to listen on (default: all of them)")
    add("--port", type=_within(0, 65535), help="the port (default: 8000, or the next free one)")
    add("--data", type=Path, metavar="DIR", help="where parties are stored (default: your data folder)")
    add("--public-url", type=_origin, metavar="URL", help="the address that guests use, behind a proxy")
    add(
        "--keep-days",
        type=_within(1, 36500),
        default=30,
        metavar="N",
        help="delete idle parties (default: 30)",
    )
    add("--no-browser", action="store_true", help="don't open a browser")
    add("--no-rate-limit", action="store_true", help="lift the limits on how often a client may ask")
    commands = parser.add_subparsers(metavar="COMMAND")

    replaying = commands.add_parser("replay", help="play a script through the rules", allow_abbrev=False)
    replaying.set_defaults(run=_replay)
    replaying.add_argument(
        "file", metavar="FILE", help="a JSON script or a list of them; - for standard input"
    )

    forecasting = commands.add_parser("forecast", help="simulate an evening's drinks", allow_abbrev=False)
    forecasting.set_defaults(run=_forecast)
    add = forecasting.add_argument
    add("--players", type=_within(2, MOST_SEATS), required=True, metavar="N")
    rules = forecasting.add_mutually_exclusive_group()
    rules.add_argument("--preset", choices=PRESETS, help="(default: drunk)")
    rules.add_argument("--rules", metavar="FILE", help="a JSON rule set; - for standard input")
    add("--pace", choices=PACE_NAMES, default="steady", help="(default: steady)")
    add("--table", choices=TABLES, default="digital", help="(default: digital)")
    add("--seed", type=int, default=0, metavar="N")
    add("--json", action="store_true", help="print JSON")

    reading = commands.add_parser("read", help="name the top card in pictures", allow_abbrev=False)
    reading.set_defaults(run=_read)
    reading.add_argument("files", nargs="+", metavar="FILE", help="a picture; - for standard input")
    return parser


def _within(low: int, high: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"should be a whole number from {low} to {high}, not {text!r}")
        return int(text)

    return whole_number


def _origin(text: str) -> str:
    url = urlsplit(text)
    if (
        url.scheme not in ("http", "https")
        or not url.hostname
        or url.path.strip("/")
        or url.query
        or url.username
    ):
        raise argparse.ArgumentTypeError(
            f"should look like https://uno.example.com, with no path, not {text!r}"
        )
    default_port = ":443" if url.scheme == "https" else ":80"
    return f"{url.scheme}://{url.netloc.lower().removesuffix(default_port)}"


@contextmanager
def _bytes_in(name: str, most_bytes: int) -> Iterator[bytes]:
    """Up to one byte too many. Any fault found while they are in use is told with the file's name."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(most_bytes + 1)
        yield data
    except OSError as error:
        raise Refusal("bad_file", Text("{file}: {fault}", file=name, fault=str(error.strerror))) from None
    except Refusal as refusal:
        raise Refusal(refusal.reason, Text("{file}: {fault}", file=name, fault=refusal.text)) from None


@contextmanager
def _json_in(name: str, most_bytes: int) -> Iterator[object]:
    with _bytes_in(name, most_bytes) as data:
        yield read_json(data, most_bytes)


def _serve(options: argparse.Namespace) -> None:
    # Imported here because replay and forecast start several times faster without the web stack.
    from partyuno.web.options import Options
    from partyuno.web.server import serve

    serve(
        Options(
            host=options.host,
            port=options.port,
            data=options.data,
            public_url=options.public_url,
            keep_days=options.keep_days,
            open_browser=not options.no_browser,
            rate_limit=not options.no_rate_limit,
        )
    )


def _replay(options: argparse.Namespace) -> None:
    with _json_in(options.file, replay.MOST_BYTES) as scripts:
        results = replay.replay_all(scripts)
    print(json.dumps(results, indent=2))


def _forecast(options: argparse.Namespace) -> None:
    rule_set = PRESETS[options.preset or "drunk"]
    if options.rules is not None:
        with _json_in(options.rules, rule_sets.MOST_BYTES) as given:
            rule_set = rule_sets.read_rule_set(given)
    settings = Settings(rule_set, options.table, options.pace)
    result = explained(figures(settings, options.players, options.seed))
    print(json.dumps(ENGLISH.plain(result), indent=2) if options.json else _worded(rule_set.name, result))


def _read(options: argparse.Namespace) -> None:
    from partyuno.camera import files  # No other command needs its libraries.

    results = []
    for name in options.files:
        with _bytes_in(name, files.MOST_BYTES) as data:
            reading = files.read(data)
        results.append({"file": name, "card": reading.card, "sure": reading.sure})
    print(json.dumps(results, indent=2))


def _worded(name: str, result: Forecast) -> str:
    rows = {
        "Minutes a round": result.minutes_per_round,
        "One round in ten passes": result.long_round_minutes,
        "Sips an hour, each": result.sips_per_hour,
        "Finishes an hour, each": result.finishes_per_hour,
        "Shots an hour, each": result.shots_per_hour,
        "Together, in beers an hour": result.beers_per_hour,
        "Most sips in one hour": result.most_sips_in_an_hour,
        "Calls an hour": result.calls_per_hour,
        "Calls that are water": f"{result.water_calls:.0%}",
        "Rounds in which rules rest": f"{result.resting_rounds:.0%}",
    }
    heading = f"{name or 'These rules'}, {result.players} players, pace {result.pace}"
    lines = (heading, *(f"  {label:<28}{value}" for label, value in rows.items()))
    return "\n".join(
        (fill(ENGLISH.word(result.summary), 80), *lines, fill(ENGLISH.word(result.assumptions), 80))
    )
