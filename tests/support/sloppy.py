"""Sloppy people report a true game to a tracked table. They see only views, and send what the pads send."""

import heapq
from collections import Counter
from itertools import count
from random import Random
from typing import NamedTuple

import msgspec

from partyuno.drinks.events import DrinkCalled
from partyuno.party.commands.types import StartRound
from partyuno.party.gate import decide
from partyuno.party.state.events import AnyEvent
from partyuno.party.state.seats import Sender
from partyuno.uno import events as e
from partyuno.uno import moves as m
from partyuno.uno.chance import Chance
from partyuno.uno.legality import legal_moves

TWO_DEVICES, TWICE_ON_ONE, NOT_AT_ALL = 0.15, 0.05, 0.05
BYSTANDER_TAPS_A_NAME = 0.5
VICTIM_TAPS_DRAW = 0.2
UNO_FORGOTTEN = 0.15
LATEST_CALL_SECONDS = 15
EVENING_SECONDS = 2 * 3600


class Call(NamedTuple):
    at: float
    when: str
    seat: str


def calls_in(events, at):
    drinks = (event for event in events if isinstance(event, DrinkCalled))
    return [Call(at, called.drink.when, share.seat) for called in drinks for share in called.shares]


def every_call(night):
    """Also those that were withdrawn: by then they may have been drunk."""
    commits = night.store.commits(night.running.code)
    decode = msgspec.json.Decoder(list[AnyEvent]).decode
    return [call for commit in commits for call in calls_in(decode(commit.events), commit.at)]


def matched(true_calls, calls):
    waiting = list(true_calls)
    for call in calls:
        for true in waiting:
            if true[1:] == call[1:] and 0 <= call.at - true.at <= LATEST_CALL_SECONDS:
                waiting.remove(true)
                break
    return len(true_calls) - len(waiting)


def drinks_counted(true_calls, night):
    calls = every_call(night)
    return Counter(true=len(true_calls), called=len(calls), right=matched(true_calls, calls))


def wrong_and_missed(drinks):
    """The shares of drinks that were wrong, and of true ones that were missed."""
    return 1 - drinks["right"] / drinks["called"], 1 - drinks["right"] / drinks["true"]


def sloppy_evening(evening, players, seed, **table):
    """Two hours of `drunk`, as written, in which nobody corrects anything. Counts the drinks."""
    names = [f"P{n}" for n in range(players)]
    night = evening(*names[:-1], table="tracked", preset="drunk", pace="as_written")
    night.host.do("add_seat", name=names[-1])
    truth = evening(*names, preset="drunk", pace="as_written").party
    people, ends = SloppyTable(truth, night, Random(seed), **table), night.now + EVENING_SECONDS
    while night.now < ends:
        people.play_round()
    return drinks_counted(people.true_calls, night)


class SloppyTable:
    """`truth` is a digital party with the same seats as `night`, of which the last has no phone."""

    def __init__(self, truth, night, random, tablet=False, draws_slip=False):
        self.truth, self.night, self.random, self.draws_slip = truth, night, random, draws_slip
        self.devices = [*night.phones, *([night.host] if tablet else [])]
        self.true_calls, self.pile = [], []
        self._taps, self._order = [], count()

    def play_round(self):
        round = self._start()
        self.pile = [round.top]
        self._slip(self.random.choice(self.devices), self._card, None, m.Play(round.top), list(self.pile))
        self._play_out(round)
        self._wait(60)

    def _start(self):
        self.night.host.do("start_round")
        self._happen(Sender(host=True), StartRound())
        round = self.truth.game.round
        self.night.host.do(
            "correct", turn=round.seats[(round.seats.index(round.dealer) + 1) % len(round.seats)]
        )
        return round

    def _play_out(self, round):
        while not round.ended:
            self._wait(self.random.uniform(2, 4) if round.has_drawn else self.random.uniform(3, 9))
            happened = self._turn(round.turn)
            round = self.truth.game.round
        self._wait(8)
        ended = happened[e.RoundEnded]
        self.devices[0].do("round_over", winner=ended.winner, most_cards=ended.most_cards)

    def _turn(self, seat):
        moves = [move for move in legal_moves(self.truth.game.round, seat) if not isinstance(move, m.CallUno)]
        move, tapper = self.random.choice(moves), self._tapper(seat)
        happened = self._happen(Sender(seat), move)
        drawn = happened.get(e.CardsDrawn)
        if isinstance(move, m.Draw) and self.draws_slip:
            self._slip(tapper, self._draw, seat, drawn.count)
        elif isinstance(move, m.Draw):
            self._later(1, self._draw, tapper, True, seat, drawn.count)
        elif isinstance(move, m.Play):
            self.pile.append(move.card)
            self._slip(tapper, self._card, seat, move, self.pile[-4:])
            if drawn and self.random.random() < VICTIM_TAPS_DRAW:
                self._later(2.5, self._draw, self._tapper(drawn.seat), True, drawn.seat, drawn.count)
        for exposed in self.truth.game.round.exposed:
            self._wait(2)
            if self.random.random() < UNO_FORGOTTEN:
                self._happen(Sender(self.truth.game.round.seat_after(exposed)), m.Catch(exposed))
                self.random.choice(self.devices).submit(type="catch", target=exposed)
            else:
                self._happen(Sender(exposed), m.CallUno())
                self._tapper(exposed).do("uno", player=exposed)
        return happened

    def _happen(self, sender, command):
        decision = decide(self.truth, sender, command, self.night.now, Chance(self.random))
        self.truth = decision.party
        self.true_calls += calls_in(decision.events, self.night.now)
        return {type(event): event for event in decision.events}

    def _tapper(self, seat):
        return next((each for each in self.devices if each.seat == seat), None) or self.random.choice(
            self.devices
        )

    def _slip(self, tapper, tap, *what):
        """A bystander may be first, and may not say whose move it was."""
        random, luck = self.random, self.random.random()
        taps = [(tapper, True)]
        if luck < NOT_AT_ALL:
            return
        if luck < NOT_AT_ALL + TWICE_ON_ONE:
            self._later(1 + random.uniform(0.35, 1.5), tap, tapper, False, *what)
        elif luck < NOT_AT_ALL + TWICE_ON_ONE + TWO_DEVICES:
            bystander = random.choice([each for each in self.devices if each is not tapper])
            taps.append((bystander, random.random() < BYSTANDER_TAPS_A_NAME))
            random.shuffle(taps)
        for delay, (device, names) in zip((1, 1 + random.uniform(0, 5)), taps, strict=False):
            self._later(delay, tap, device, names, *what)

    def _later(self, delay, *tap):
        heapq.heappush(self._taps, (self.night.now + delay, next(self._order), tap))

    def _wait(self, seconds):
        night, until = self.night, self.night.now + seconds
        while night.now < until:
            night.now = min(until, night.now + 1, self._taps[0][0] if self._taps else until)
            night.parties.tick()
            while self._taps and self._taps[0][0] <= night.now:
                tap, *arguments = heapq.heappop(self._taps)[2]
                tap(*arguments)

    def _pad(self, device, names, seat):
        """A name is tapped only when the pad shows another."""
        view = device.view
        shown = device.seat or view["turn"]
        if names and seat and seat != shown:
            return {"player": seat, "basis": "named", "round": view["round"]}
        return {"player": shown, "basis": "own" if device.seat else "turn", "round": view["round"]}

    def _card(self, device, names, seat, move, pile):
        type = "play" if device.view["top"] else "flip"
        tap = {"type": type, "card": move.card, "color": move.color or "red"} | self._pad(device, names, seat)
        if merged := device.submit(**tap).get("merged"):
            # The question names the first one's player, and the real pile shows whether there are two.
            first = next((row for row in device.view["recent"] if row["number"] == merged), {})
            laid_before = pile[-2:-1] if device.view["top"] == move.card else pile[:-1]
            if move.card in laid_before and first.get("seat") != seat:
                device.submit(**tap | self._pad(device, True, seat), again=True, step=merged)

    def _draw(self, device, names, seat, cards):
        device.submit(type="draw", count=cards, **self._pad(device, names, seat))
