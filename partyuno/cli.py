"""The command line: serve, replay, forecast and read."""

import argparse
import errno
import io
import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from textwrap import fill
from typing import NoReturn

from partyuno import flags
from partyuno.browser import open_in_browser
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
    parser = _Parser(
        prog="partyuno",
        description="Hosts UNO parties.",
        epilog=flags.FROM_THE_ENVIRONMENT,
        allow_abbrev=False,
    )
    parser.set_defaults(run=_serve)
    flags.add_to(parser)
    commands = parser.add_subparsers(metavar="COMMAND")

    replaying = commands.add_parser("replay", help="play a script through the rules", allow_abbrev=False)
    replaying.set_defaults(run=_replay)
    replaying.add_argument(
        "file", metavar="FILE", help="a JSON script or a list of them; - for standard input"
    )

    forecasting = commands.add_parser("forecast", help="simulate an evening's drinks", allow_abbrev=False)
    forecasting.set_defaults(run=_forecast)
    add = forecasting.add_argument
    add("--players", type=flags.within(2, MOST_SEATS), required=True, metavar="N")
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

    # partyuno starts these two for itself. With no `help`, they aren't listed.
    worker = commands.add_parser("_read-pictures")
    worker.set_defaults(run=_read_pictures)
    worker.add_argument("most_pixels", type=int)
    commands.add_parser("_serve-window").set_defaults(run=_serve_window)
    return parser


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
    from partyuno.web.greeting import greet
    from partyuno.web.server import start

    with start(flags.options_from(options)) as server:
        greet(server)
        if server.options.open_browser:
            open_in_browser(server.url)
        server.run()


def _serve_window(options: argparse.Namespace) -> None:
    from partyuno.desktop.serving import serve_for_the_window

    serve_for_the_window(partial(flags.options_from, options))


def _read_pictures(options: argparse.Namespace) -> None:
    from partyuno.camera.worker import read_pictures

    read_pictures(options.most_pixels)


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
        "Minutes on water an hour": result.water_minutes_per_hour,
    }
    heading = f"{name or 'These rules'}, {result.players} players, pace {result.pace}"
    lines = (heading, *(f"  {label:<28}{value}" for label, value in rows.items()))
    return "\n".join(
        (fill(ENGLISH.word(result.summary), 80), *lines, fill(ENGLISH.word(result.assumptions), 80))
    )
