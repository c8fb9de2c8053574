"""A true game under a camera. People tap what it can't see, and answer its questions from what they saw."""

from collections import Counter
from random import Random

from partyuno.camera import files
from partyuno.camera.reading import Reading
from partyuno.live import parties
from partyuno.live.codes import hashed
from partyuno.live.pile_changes import Look
from partyuno.party.state.seats import Sender
from partyuno.uno import events as e
from partyuno.uno import moves as m
from partyuno.uno.cards import PRINTED_COLOR, is_wild
from partyuno.uno.legality import legal_moves
from tests.support.film import Pile, jpeg
from tests.support.sloppy import UNO_FORGOTTEN, SloppyTable, drinks_counted

BEAT_SECONDS = 2
HAND_RESTS, NUDGED, STRAIGHTENED = 0.1, 0.05, 0.03
DRAW_TAPPED_AFTER_THE_CARD = 0.2
TAPS_TO_END_AND_START = {
    "camera": 5,
    "keypad": 3,
}  # With a camera, the winner and the loser aren't filled in.


def watched_evening(evening, players, seed, rounds, **table):
    """Rounds of `drunk`, as written, in which nobody corrects anything. Counts taps, cards and drinks."""
    names = [f"P{n}" for n in range(players)]
    night = evening(*names, table="tracked", preset="drunk", pace="as_written")
    truth = evening(*names, preset="drunk", pace="as_written").party
    people = WatchedTable(truth, night, Random(seed), **table)
    for _ in range(rounds):
        people.play_round()
    cards = Counter(cards=people.cards_laid, taken_wrongly=people.taken_wrongly)
    return people.taps + cards + drinks_counted(people.true_calls, night)


class NotDrawn:
    """A pile that is always read rightly, for tests that need many rounds."""

    def __init__(self, luck):
        self.luck, self.top, self.outline = luck, None, ()

    def lay(self, card):
        self.top = card
        self.nudge()

    def nudge(self):
        x, y = self.luck.random() / 2, self.luck.random() / 2
        self.outline = ((x, y), (x + 0.2, y), (x + 0.2, y + 0.3), (x, y + 0.3))

    straighten = nudge

    def take_away(self):
        top, self.top = self.top, None
        return top

    def picture(self, hand=None):
        return Reading((self.top,), True, self.outline) if self.top and hand is None else Reading()


class WatchedTable(SloppyTable):
    def __init__(self, truth, night, random, drawn=False, unseen=0, untapped=0, names_colors=False):
        super().__init__(truth, night, random)
        self.drawn, self.unseen, self.untapped, self.names_colors = drawn, unseen, untapped, names_colors
        self.key_hash = hashed(parties.start_camera(night.running, night.host.key))
        self.taps = Counter()
        self.cards_laid = self.taken_wrongly = 0
        self._laid, self._is_in, self._asked = [], True, None
        self._logged = 0  # How many cards had been laid when the camera last logged one.
        self._real = NotDrawn(random)
        self._reading, self._sent_at = Reading(), 0

    def play_round(self):
        self._real = (Pile if self.drawn else NotDrawn)(self.random)
        self._look()
        round = self._start()
        self._wait(20)
        self._lay(None, round.top)
        self.taps["keypad"] += 2
        self._play_out(round)
        self.taps.update(TAPS_TO_END_AND_START)
        self._wait(30)

    def _turn(self, seat):
        before, luck = self.truth.game.round, self.random.random
        move = self.random.choice(
            [each for each in legal_moves(before, seat) if not isinstance(each, m.CallUno)]
        )
        happened = self._happen(Sender(seat), move)
        if isinstance(move, m.Draw):
            self.taps["keypad"] += 2
            if luck() >= self.untapped:
                self._later(
                    5 if luck() < DRAW_TAPPED_AFTER_THE_CARD else 1,
                    self._tap,
                    seat,
                    "draw",
                    {"basis": "named"},
                )
        elif isinstance(move, m.Play):
            self.taps["keypad"] += 1 if PRINTED_COLOR[move.card] == before.color else 2
            self._lay(seat, move.card, is_seen=luck() >= self.unseen)
            if is_wild(move.card) and self.names_colors:
                self._later(2, self._tap, seat, "choose_color", {"color": move.color})
        if e.DiscardsRecycled in happened:
            self._reshuffle()
        for exposed in self.truth.game.round.exposed:
            self._wait(2)
            if luck() < UNO_FORGOTTEN:
                self._happen(Sender(catcher := self.truth.game.round.seat_after(exposed)), m.Catch(exposed))
                self._tap(catcher, "catch", {"target": exposed})
                self.taps.update(camera=1, keypad=2)
            else:
                self._happen(Sender(exposed), m.CallUno())
                self._tap(exposed, "uno", {})
                self.taps["keypad"] += 1
        return happened

    def _lay(self, seat, card, is_seen=True):
        self._real.lay(card)
        self._laid.append((seat, card))
        self._is_in, self.cards_laid = not is_seen, self.cards_laid + 1
        if not is_seen:
            return
        luck = self.random.random()
        if luck < HAND_RESTS:
            self._look(hand=self.random.uniform(-2, 1))
        self._look()
        if luck > 1 - NUDGED - STRAIGHTENED:
            self._wait(1.5)
            self._real.nudge() if luck > 1 - NUDGED else self._real.straighten()
            self._look()

    def _reshuffle(self):
        self._wait(4)
        top = self._real.take_away()
        self._look()
        self._wait(12)
        self._real.lay(top)
        self._look()

    def _look(self, hand=None):
        picture = self._real.picture(hand)
        self._reading = files.read(jpeg(picture)) if isinstance(self._real, Pile) else picture
        self._send(stirred=self.random.uniform(0.5, 2))

    def _send(self, stirred=0):
        before = self.night.party.revision
        self.night.running.look(self.key_hash, Look(self._reading, stirred))
        self._sent_at, view = self.night.now, self.night.tv.view
        for row in view.get("recent", ()):
            if row["number"] > before:
                is_asked_about = view["camera"].get("question", {}).get("number") == row["number"]
                is_false = self._logged == len(self._laid) or row["card"] != self._laid[-1][1]
                self.taken_wrongly += is_false and not is_asked_about
                self._is_in, self._logged = True, len(self._laid)
        self._notice_a_question()

    def _wait(self, seconds):
        until = self.night.now + seconds
        while self.night.now < until:
            super()._wait(min(1, until - self.night.now))
            if self.night.now - self._sent_at >= BEAT_SECONDS:
                self._send()
            self._notice_a_question()

    def _notice_a_question(self):
        question = self.night.tv.view["camera"].get("question")
        if not question or question["number"] == self._asked:
            return
        self._asked = question["number"]
        if (answer := self._answer_to(question)) is not None:
            self._later(self.random.uniform(2, 4), self._answer, question, answer)

    def _answer_to(self, question):
        """Nobody bothers to say that the pile only moved."""
        card, is_new = self._laid[-1][1], not self._is_in
        match question["asks"]:
            case "card" | "twin":
                self._is_in = True
                return {"card": card} if is_new else None if question["asks"] == "twin" else {}
            case "player":
                return {
                    "seat": next(
                        (seat for seat, each in self._laid[::-1][:4] if each in question["cards"]), None
                    )
                }
        return {"seat": self.truth.game.round.seat_after(self.night.party.camera.question.seat)}

    def _answer(self, question, answer):
        if self.night.tv.view["camera"].get("question", {}).get("number") == question["number"]:
            self.taps["camera"] += 2 * (
                answer.get("card", "") not in ("", *question["cards"])
            )  # By the keypad.
            self._tap(None, "answer_camera", {"question": question["number"], **answer})

    def _tap(self, seat, type, fields):
        self.taps["camera"] += 1
        self._tapper(seat).submit(type=type, player=seat, **fields)
