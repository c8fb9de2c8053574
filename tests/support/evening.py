"""A live party without the web: real SQLite, seeded shuffles, and a clock that the test moves."""

from contextlib import contextmanager
from itertools import count
from random import Random

import msgspec

from partyuno.live import admission, parties
from partyuno.live.audience import Screen
from partyuno.live.codes import hashed
from partyuno.live.running import Surroundings
from partyuno.live.store import Store
from partyuno.party.parsing.rule_sets import settings_from
from partyuno.uno.chance import Chance
from partyuno.uno.house_rules import HOUSE_RULES

_ids = count()


class RecordingScreen(Screen):
    def __init__(self, evening, key, seat=None):
        self.evening, self.key, self.seat = evening, key, seat
        self.key_hash = hashed(key) if key else ""
        self.device = str(len(evening.devices))
        self.shown = 0
        self.dismissed, self.reactions = None, []

    def show(self, view):
        self.raw, self._view = view, None
        self.shown += 1

    def show_reaction(self, reaction):
        self.reactions.append(msgspec.json.decode(reaction))

    def dismiss(self, why):
        self.dismissed = why.reason

    @property
    def view(self):
        self._view = self._view or msgspec.json.decode(self.raw)
        return self._view

    @property
    def moves(self):
        return self.view["you"]["moves"]

    def submit(self, **message):
        answer = self.evening.running.submit(self.key_hash, {"id": next(_ids)} | message, self.device)
        return self.language.plain(answer)

    def do(self, type, **fields):
        answer = self.submit(type=type, **fields)
        assert answer["ok"], answer
        return answer


class Evening:
    def __init__(self, folder, names, seed=0, now=1_800_000_000.0, **settings):
        self.folder, self.now, self.random = folder, now, Random(seed)
        self.meanwhile = lambda: None  # What happens whenever a long job gives way.
        self.in_the_background = lambda job: job()
        self.wakings = []
        self.seconds_a_reading = 0  # Of the clock, for a test in which work takes time.
        self._open()
        self.running, host_key = self.parties.create(settings_from(settings))
        self.devices, self.phones = [], []
        self.host, self.tv = self.connect(host_key), self.connect("")
        for name in names:
            self.join(name)

    def _open(self):
        self.store = Store(self.folder)
        self.parties = parties.Parties(
            Surroundings(
                self.store,
                self._read_the_clock,
                lambda: Chance(self.random),
                give_way=lambda: self.meanwhile(),
                wake_at=self._wake_at,
                in_the_background=lambda job: self.in_the_background(job),
            )
        )

    def _read_the_clock(self):
        self.now += self.seconds_a_reading
        return self.now

    def _wake_at(self, time):
        self.wakings = [time]

    @property
    def party(self):
        return self.running.party

    def connect(self, key, seat=None):
        device = RecordingScreen(self, key, seat)
        self.running.audience.check(self.party, device.key_hash)
        self.running.enter(device)
        self.devices.append(device)
        return device

    def join(self, name, **brought):
        seat, key = admission.join(self.running, name, **brought)
        self.phones.append(self.connect(key, seat))
        return self.phones[-1]

    def claim(self, wants, **brought):
        """A new device that waits to be let in."""
        return self.connect(admission.claim(self.running, wants, **brought), wants)

    def let_in(self, wants, **brought):
        device = self.claim(wants, **brought)
        self.host.do("answer_claim", claim=device.view["claim"]["number"], approve=True)
        return device

    def on_turn(self):
        return next(phone for phone in self.phones if phone.seat == self.tv.view["turn"])

    def wait(self, seconds, step=0.25):
        for _ in range(round(seconds / step)):
            self.now += step
            self.parties.tick()

    def restart(self):
        self.store.close()
        self._open()
        self.running = self.parties.find(self.running.code)
        for device in self.devices:
            if not device.dismissed:
                self.running.enter(device)

    def random_move(self):
        """Someone makes an offered move, with a taste for plays so that rounds end."""
        offers = [(phone, move) for phone in self.phones if not phone.dismissed for move in phone.moves]
        assert offers, "nobody can act"
        weights = [{"play": 8, "uno": 3, "catch": 6}.get(move["type"], 1) for _, move in offers]
        [(phone, move)] = self.random.choices(offers, weights)
        phone.do(**move)
        return phone, move

    def play_round(self):
        self.host.do("start_round")
        while self.party.playing:
            self.random_move()
            self.wait(2, step=2)


@contextmanager
def evenings(folder):
    """Gives a function that starts an evening, and closes them all afterwards."""
    started = []

    def start(*names, **settings):
        started.append(Evening(folder / f"evening-{len(started)}", names, **settings))
        return started[-1]

    try:
        yield start
    finally:
        for each in started:
            each.store.close()


def random_house_rules(random, **fixed):
    return {key: random.choice(list(rule.values)) for key, rule in HOUSE_RULES.items()} | fixed
