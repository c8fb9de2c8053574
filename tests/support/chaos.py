"""A bad night on a real server: dropped sockets, resent and racing taps, comings and goings, kills, and
a clock that jumps. Some clients are on long-polling.
"""

import json
import os
import sqlite3
import time
from collections import Counter
from contextlib import closing
from itertools import count
from random import Random

from partyuno.live.log import revisions
from partyuno.live.store import FILE_NAME, Store
from partyuno.uno.decks import STANDARD
from tests.support.server import Server, seeded

KINDS_OF_MISHAP = 11
LONGEST_ROUND = 3000
KILLS = 1.5  # In a hundred moves. Each takes a second.
RULES = {
    "pace": "as_written",
    "house_rules": {
        "jump_in": True,
        "stacking": "mixed",
        "seven_zero": True,
        "deflect": True,
        "hand_size": 5,
        "round_minutes": 60,
    },
    # Two rules whose sips can be worked out from the acknowledgements alone.
    "drinking_rules": [{"when": "card_played", "sips": 1}, {"when": "uno_missed", "sips": 10}],
}


def set_clock(file, seconds_wrong):
    os.truncate(file, 1_000_000 + seconds_wrong)


class BadNight:
    def __init__(self, server, seed, clock):
        self.clock = clock
        self.server, self.random, self.ids = server, Random(seed), count()
        self.party = server.party("Ann", "Bob", "Cy", "Dee", **RULES)
        self.answers = {}  # By seat and id: the command and its first answer.
        self.done, self.rounds = Counter(), 0

    @property
    def phones(self):
        return self.party.phones

    def offer(self):
        offers = [(phone, move) for phone in self.phones for move in phone.view["you"]["moves"]]
        weights = [{"play": 20, "uno": 2}.get(move["type"], 1) for _, move in offers]
        [(phone, move)] = self.random.choices(offers, weights)
        return phone, move | {"id": next(self.ids)}

    def send_together(self, *taps):
        """All are on the wire before any answer is read, so the server picks the order."""
        posted = [(phone, command, phone.post_command(**command)) for phone, command in taps]
        for phone, command, number in posted:
            answer = phone.collect(number)
            _, first = self.answers.setdefault((phone.seat, command["id"]), (command, answer))
            assert answer == first or not (answer["ok"] or first["ok"])
        return [self.answers[phone.seat, command["id"]][1]["ok"] for phone, command in taps]

    def reconnect(self, phone):
        phone.close()
        polling = self.random.random() < 0.3
        self.done["polling clients"] += polling
        new = self.server.connect(self.party.code, phone.key, phone.seat, polling=polling)
        self.phones[self.phones.index(phone)] = new
        return new

    def plain_move(self):
        assert self.send_together(self.offer()) == [True]

    def double_tap(self):
        phone, command = self.offer()
        assert sum(self.send_together((phone, command), (phone, command | {"id": next(self.ids)}))) == 1

    def reordered_taps(self):
        late = self.offer()
        self.send_together(self.offer(), self.offer())
        self.send_together(late)

    def old_resend(self):
        seated = {phone.seat: phone for phone in self.phones}
        old = [
            (seated[seat], sent)
            for (seat, _), (sent, answer) in self.answers.items()
            if seat in seated and answer["ok"]
        ]
        self.send_together(*self.random.sample(old, min(3, len(old))))

    def dropped_socket(self):
        phone, command = self.offer()
        phone.post_command(**command)
        self.send_together((self.reconnect(phone), command))

    def kill(self):
        phone, command = self.offer()
        phone.post_command(**command)
        time.sleep(self.random.random() / 1000)
        self.server.kill()
        self.server.start()
        self.party.host = self.server.connect(self.party.code, self.party.host_key)
        for each in self.phones.copy():
            new = self.reconnect(each)
            phone = new if each is phone else phone
        self.send_together((phone, command))

    def clock_jump(self):
        set_clock(self.clock, self.random.randint(-200_000, 200_000))
        self.plain_move()

    def coming_or_going(self):
        if len(self.phones) > self.random.randint(3, 7):
            leaver = self.phones.pop(self.random.randrange(len(self.phones)))
            self.party.host.do("leave", target=leaver.seat)
            leaver.close()
        else:
            self.party.join(f"Guest {next(self.ids)}")

    def race(self, type):
        """Everyone who is offered such a move makes it at once, and exactly one counts."""
        moves = {
            phone: [move for move in phone.view["you"]["moves"] if move["type"] == type]
            for phone in self.phones
        }
        taps = [(phone, offered[0] | {"id": next(self.ids)}) for phone, offered in moves.items() if offered]
        if len(taps) > 1:
            self.done[f"{type} races"] += 1
            counted = sum(self.send_together(*taps))
            assert counted == len({command.get("target") for _, command in taps} if type == "catch" else {1})
        return len(taps) > 1

    def look(self):
        view = self.party.host.sync()
        for phone in self.phones:
            assert (
                len(phone.sync()["you"]["hand"]) == {s["id"]: s["cards"] for s in view["seats"]}[phone.seat]
            )
        return view

    def play_round(self):
        mishaps = [
            self.plain_move,
            self.double_tap,
            self.reordered_taps,
            self.old_resend,
            self.dropped_socket,
        ]
        mishaps += [self.coming_or_going, self.clock_jump, self.kill]
        self.party.host.do("start_round")
        self.rounds += 1
        for _ in range(LONGEST_ROUND):
            if (view := self.look())["phase"] != "playing":
                return
            assert self.party.on_turn().view["you"]["moves"], "the table is stuck"
            exposed = any(seat.get("exposed") for seat in view["seats"])
            if exposed and self.random.random() < 0.25:
                time.sleep(1.7)  # The grace.
                self.look()
            if not (self.race("catch") or self.race("play")):
                [mishap] = self.random.choices(mishaps, [50, 12, 12, 8, 10, 4, 4, KILLS])
                self.done[mishap.__name__.replace("_", " ")] += 1
                mishap()
        raise AssertionError("the round never ended")


def bad_night(folder, seed, rounds):
    """At least that many rounds, and then more until every kind of mishap has come up."""
    (clock := folder / "clock").touch()
    set_clock(clock, 0)
    env = os.environ | {"CLOCK_ERROR_FILE": str(clock)}
    with Server(folder, "--no-rate-limit", command=seeded(seed), env=env) as server:
        night = BadNight(server, seed, clock)
        while night.rounds < rounds or len(+night.done) < KINDS_OF_MISHAP:
            night.play_round()
        assert "Traceback" not in server.output()
    return night


def assert_nothing_is_lost_or_doubled(night):
    """Returns how many moves were acknowledged."""
    server = night.server
    accepted = {f"{seat} {id}": answer for (seat, id), (_, answer) in night.answers.items() if answer["ok"]}
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db:
        stored = db.execute("SELECT command, answer FROM commits WHERE command GLOB 's*'").fetchall()
    assert {command: json.loads(answer) for command, answer in stored} == accepted

    with closing(Store(server.data)) as store:
        times = [commit.at for commit in store.commits(night.party.code)]
        assert times == sorted(times)
        for party in revisions(store.commits(night.party.code)):
            if round := party.game.round:
                assert not round.bell_rang
                held = [card for hand in round.cards.hands.values() for card in hand]
                assert Counter(held + round.cards.draw_pile + round.cards.discards) == Counter(
                    STANDARD.unshuffled()
                )

    owed = Counter()
    for (seat, _), (command, answer) in night.answers.items():
        if answer["ok"] and command["type"] == "play":
            owed[seat] += 1
        elif answer["ok"] and command["type"] == "catch":
            owed[command["target"]] += 10
    assert Counter({seat: tab.sips for seat, tab in party.drinks.tabs.items()}) == owed
    return len(accepted)
