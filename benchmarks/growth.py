"""What each job costs at a usual size and at ten times that. Far over 10x, it outgrows its input."""

import json
import tempfile
from collections.abc import Callable
from itertools import count, cycle
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.age import microseconds, move
from partyuno.party.parsing.json_input import read_json
from partyuno.party.parsing.rule_sets import MOST_BYTES, read_rule_set, settings_from
from partyuno.party.replay import replay
from partyuno.party.state.names import tidied
from tests.support.evening import Evening

Job = Callable[[], object]
StartParty = Callable[..., Any]
TIMES = 9


def seats(party: StartParty, size: int) -> Job:
    night = party(size, preset="drunk")
    return lambda: move(night)


def spectators(party: StartParty, size: int) -> Job:
    night = party(4, preset="drunk")
    for _ in range(size - 1):
        night.connect("")
    return lambda: move(night)


def round_end(night: Any) -> Job:
    def end() -> None:
        night.now += 600
        night.host.do("start_round")
        night.host.do("round_over", winner="s1", most_cards=[phone.seat for phone in night.phones[1:]])

    return end


def rules_that_fire(party: StartParty, size: int) -> Job:
    rule = {"when": "most_cards", "who": "everyone", "sips": 1}
    return round_end(party(20, table="moments", pace="as_written", drinking_rules=[rule] * size))


def rounds_in_a_recap(party: StartParty, size: int) -> Job:
    end = round_end(night := party(6, table="moments", preset="drunk"))
    for _ in range(size):
        end()
    return lambda: (night.host.do("end_night"), end())


def reports_after_an_edit(party: StartParty, size: int) -> Job:
    night, cards = party(4, table="tracked", preset="drunk"), count()
    night.host.do("start_round")
    night.host.do("flip", card="red-0")
    first = night.party.revision + 1
    for _ in range(size):
        night.now += 7
        night.on_turn().do("play", card=f"red-{next(cards) % 9 + 1}")
    faces = cycle(("red-skip", "red-reverse"))
    return lambda: night.host.do("change_report", report=first, card=next(faces))


def stored_parties(party: StartParty, size: int) -> Job:
    night = party(2)
    for _ in range(size - 1):
        night.parties.create(settings_from({}))
    night.parties.running.clear()
    return lambda: night.parties.latest(12)


def accents_in_a_name(_: StartParty, size: int) -> Job:
    return lambda: tidied("a" + "\u0316\u0301" * (size // 2), 20)


def rules_in_a_file(_: StartParty, size: int) -> Job:
    file = json.dumps({"drinking_rules": [{"when": "called_out", "text": "é" * 150}] * size}).encode()
    return lambda: read_rule_set(read_json(file, MOST_BYTES))


def moves_in_a_script(_: StartParty, size: int) -> Job:
    moves = [{"by": "AB"[turn % 2], "type": "draw"} for turn in range(size)]
    script = {
        "preset": "drunk",
        "table": "tracked",
        "counts": {"A": 7, "B": 7},
        "top": "red-1",
        "moves": moves,
    }
    return lambda: replay(script)


USUAL = {
    seats: 2,
    spectators: 10,
    rules_that_fire: 5,
    rounds_in_a_recap: 20,
    reports_after_an_edit: 2,
    stored_parties: 500,
    accents_in_a_name: 3000,
    rules_in_a_file: 5,
    moves_in_a_script: 300,
}


def main() -> None:
    print("| What grows | Usual | ms | ms at 10x | Ratio |")
    with tempfile.TemporaryDirectory() as folder:
        numbers = count()

        def party(players: int, **settings: Any) -> Any:
            return Evening(
                Path(folder, str(next(numbers))), [f"P{seat}" for seat in range(players)], **settings
            )

        for prepare, usual in USUAL.items():
            jobs = prepare(party, usual), prepare(party, 10 * usual)
            small, big = (median(microseconds(job) for _ in range(TIMES)) / 1000 for job in jobs)
            name = prepare.__name__.replace("_", " ").capitalize()
            print(f"| {name} | {usual:,} | {small:.2f} | {big:.2f} | {big / small:.1f} |", flush=True)


if __name__ == "__main__":
    main()
