"""How long one party waits for another's biggest jobs, and what a server costs while nothing happens."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import cycle
from multiprocessing import Event, Process
from pathlib import Path
from threading import Thread
from typing import Any

import psutil

from benchmarks.age import NAMES, move
from benchmarks.compare import cpu_seconds
from partyuno.live.audience import SCREENS_A_KEY, SPECTATORS
from partyuno.live.parties import DAY
from partyuno.live.store import FILE_NAME
from partyuno.party.state.seats import MOST_SEATS
from tests.support.evening import Evening
from tests.support.languages import TAGS
from tests.support.server import AS_SHIPPED, Server

ROUNDS = 500
IDLE_SECONDS = 60


def longest_wait(name: str, neighbour: Any, job: Callable[[], object]) -> None:
    """The neighbour always has a request under way, and every hundredth is a command that is stored."""
    waits: list[float] = []
    began = time.perf_counter()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(job)
        while not running.done():
            sent = time.perf_counter()
            if len(waits) % 100:
                neighbour.host.sync()
            else:
                neighbour.host.do("lock", on=len(waits) % 200 == 0)
            waits.append(time.perf_counter() - sent)
        running.result()
    seconds = time.perf_counter() - began
    print(f"{name}: {seconds:.1f} s, and the longest of {len(waits)} waits was {max(waits) * 1000:.0f} ms")


def sql(server: Any, statement: str, *values: object) -> Any:
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db, db:
        return db.execute(statement, values).fetchone()


def until_erased(server: Any, code: str) -> None:
    while sql(server, "SELECT 1 FROM commits WHERE party = ? LIMIT 1", code):
        time.sleep(0.1)


def big_jobs(server: Any, folder: Path) -> None:
    night = Evening(folder, NAMES, preset="drunk")
    while night.party.game.number < ROUNDS:
        move(night)
    night.store.close()
    server.kill()
    played, forgotten = server.adopt(folder), server.adopt(folder)
    print(f"{ROUNDS} rounds are {night.party.revision:,} revisions")

    neighbour = server.start().party(*NAMES)
    longest_wait("Nothing", neighbour, lambda: time.sleep(5))
    longest_wait("Reopening", neighbour, lambda: server.get(f"/{played}"))
    server.connect(played, night.host.key).do("delete_party")
    longest_wait("Deleting", neighbour, lambda: until_erased(server, played))

    server.kill()
    sql(server, "UPDATE commits SET at = at - ? WHERE party = ?", 40 * DAY, forgotten)
    sql(server, "INSERT INTO notices VALUES (?, ?)", forgotten, time.time() - 2 * DAY)
    longest_wait("Expiring", server.start().party(), lambda: until_erased(server, forgotten))


def the_biggest_party(server: Any, folder: Path) -> None:
    """Every seat, rule, language and screen that the limits allow, and rules that all fire at once."""
    rules = [
        {"when": "round_lost", "who": "everyone", "sips": 1, "text": f"{n} " + "é" * 290} for n in range(50)
    ]
    settings = {"table": "moments", "pace": "as_written", "drinking_rules": rules}
    night = Evening(folder, [f"Player {number}" for number in range(MOST_SEATS)], **settings)
    night.store.close()
    server.kill()
    code = server.adopt(folder)
    neighbour = server.start().party(*NAMES)
    keys = [phone.key for phone in night.phones] * SCREENS_A_KEY + [""] * SPECTATORS
    # In another process, or reading their views would hold up the neighbour's own clock.
    crowd = Process(target=watch, args=(server, code, keys, is_ready := Event()), daemon=True)
    crowd.start()
    is_ready.wait()
    host = server.connect(code, night.host.key)

    def rounds() -> None:
        for _ in range(15):
            host.do("start_round")
            host.do("round_over", winner="s1")
            time.sleep(0.5)

    longest_wait("The biggest party plays", neighbour, rounds)
    crowd.kill()
    server.kill()
    longest_wait("It reopens", server.start().party(*NAMES), lambda: server.get(f"/{code}"))


def watch(server: Any, code: str, keys: list[str], is_ready: Any) -> None:
    os.nice(19)
    for key, tag in zip(keys, cycle(TAGS)):
        client = server.connect(code, key, lang=tag)
        Thread(target=answer_pings, args=(client,), daemon=True).start()
    is_ready.set()
    time.sleep(600)


def answer_pings(client: Any) -> None:
    client.asleep.set()
    with suppress(Exception):  # However the socket ends.
        while packet := client.socket.recv():
            if packet in ("2", b"2"):
                client.socket.send("3")


def idling(server: Any) -> None:
    party = server.party(*NAMES, preset="drunk", house_rules={"round_minutes": 60})
    party.host.do("start_round")
    for client in (party.host, *party.phones):
        Thread(target=answer_pings, args=(client,), daemon=True).start()
    time.sleep(12)  # For the first checkpoint, and the first request to stay awake.
    process = psutil.Process(server.process.pid)
    before = cpu_seconds(process)
    time.sleep(IDLE_SECONDS)
    print(
        f"Idle, mid-round with seven screens: {(cpu_seconds(process) - before) / IDLE_SECONDS:.2%} of a core"
    )


def main() -> None:
    # Beside the project, since the system's temporary folder may be in memory.
    with (
        tempfile.TemporaryDirectory(dir=Path(__file__).parent) as folder,
        Server(Path(folder), "--no-rate-limit", command=AS_SHIPPED) as server,
    ):
        idling(server)
        big_jobs(server, Path(folder, "old"))
        the_biggest_party(server, Path(folder, "biggest"))


if __name__ == "__main__":
    main()
