"""Runs forecasts in another process, so that a second of simulation holds up nobody's move."""

import os
from contextlib import suppress
from hashlib import sha256

import gevent
import msgspec
from gevent import subprocess
from gevent.lock import Semaphore

from partyuno.own_program import own_command
from partyuno.party.forecast.intake import Figures
from partyuno.party.state.settings import Settings
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

REMEMBERED = 256
PATIENCE_SECONDS = 15
NICENESS = 2  # Behind the server. At 10, a busy computer starves it for longer than anyone waits.


class Forecaster:
    def __init__(self) -> None:
        self._one_at_a_time = Semaphore()
        self._known: dict[bytes, Figures] = {}

    def figures(self, settings: Settings, players: int) -> Figures:
        # A digest, so that a party's rules don't stay in memory after it.
        question = sha256(msgspec.json.encode((settings, players))).digest()
        if question not in self._known:
            if not self._one_at_a_time.acquire(timeout=PATIENCE_SECONDS):
                raise _unavailable()
            try:
                self._known[question] = self._known.get(question) or _run(settings, players)
            finally:
                self._one_at_a_time.release()
            if len(self._known) > REMEMBERED:
                del self._known[next(iter(self._known))]
        return self._known[question]


def _run(settings: Settings, players: int) -> Figures:
    command = own_command("forecast", "--json", "--rules", "-")
    command += ["--players", str(players), "--pace", settings.pace, "--table", settings.table]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        with suppress(AttributeError, OSError):  # Windows has no priorities of this kind.
            os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
        try:
            # Not the time-out of `communicate`, whose exception differs from one gevent to the next.
            with gevent.Timeout(PATIENCE_SECONDS, _unavailable()):
                output: bytes = process.communicate(msgspec.json.encode(settings.rule_set))[0]
        except Refusal:
            process.kill()
            raise
    if process.returncode:
        raise _unavailable()
    return msgspec.json.decode(output, type=Figures)


def _unavailable() -> Refusal:
    return Refusal("too_fast", Text("The forecast is busy. Try again in a moment."))
