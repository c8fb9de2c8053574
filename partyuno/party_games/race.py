"""Everyone taps at once, and the slowest loses."""

from msgspec.structs import replace

from partyuno.drinks import events as d
from partyuno.drinks.events import Drink
from partyuno.drinks.payers import Payers
from partyuno.drinks.prompts import Prompt, Result
from partyuno.drinks.triggers import Told
from partyuno.party_games.game import Aloud, Contest, Hints, Setting, Tune, Verdict, Who
from partyuno.party_games.shapes import Shape, TimedButton
from partyuno.uno.events import Events
from partyuno.uno.moves import SeatId
from partyuno.words.text import Text, Words

CALLED_OFF = Text("No race: it needs two phones that are awake")


class Race(Contest):
    key = "slowest"
    seconds, seconds_to_answer = 5, (0.5, 3)
    is_timed = True
    look, tune = "stripes", Tune("square", 0.06, (19, 19, 19, 26))
    who = Who(Text("the slowest to tap"), Text("race for {price}"), Text("a race"))
    title, lost = Text("Race!"), Text("Slowest: {names}")
    hints = Hints(Text("Tap your phone! The slowest loses"), Text("The slowest loses"))
    aloud = Aloud(4, Text("On zero, slap the table!"), Text("Who was slowest?"))
    told = Told(Text("Too slow!"), Text("You were too slow"), Text("Too slow!"))

    def call_off(self, payers: Payers, drink: Drink) -> Events:
        if len(payers.with_phones(payers.may_lose(drink))) >= self.fewest:
            yield d.RaceCalledOff()

    def shape(self, payers: Payers, prompt: Prompt) -> Shape:
        return TimedButton(Text("Tap!"))

    def losers(self, prompt: Prompt) -> list[SeatId]:
        """All who didn't tap in time share it, unless nobody did."""
        times = self._times_in_time(prompt)
        if not times or len(prompt.seats) < self.fewest:
            return []
        late = [seat for seat in prompt.seats if seat not in times]
        return late or [seat for seat, time in times.items() if time == max(times.values())]

    def announcement(self, opened: d.PromptOpened) -> Text:
        return self.title if opened.at_the_table else Text("A race! The slowest to tap loses")

    def verdict(self, result: Result, setting: Setting) -> Verdict:
        times, verdict = self._times_in_time(result.prompt), super().verdict(result, setting)
        scores: dict[SeatId, Words] = {
            seat: Text("No tap") for seat in result.prompt.seats if seat not in times
        }
        for seat in sorted(times, key=lambda seat: -times[seat]):
            scores[seat] = Text("{seconds} s", seconds=times[seat] / 1000)
        return replace(verdict, text=verdict.text if times else Text("Nobody tapped"), scores=scores)

    def _times_in_time(self, prompt: Prompt) -> dict[SeatId, int]:
        times = {seat: int(answer) for seat, answer in prompt.answers.items()}
        return {seat: time for seat, time in times.items() if time <= 1000 * self.seconds}


GAME = Race()
