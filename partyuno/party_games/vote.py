"""Everyone points at someone, and the most voted lose."""

from collections import Counter
from statistics import multimode

from msgspec.structs import replace

from partyuno.drinks.events import Drink
from partyuno.drinks.payers import Payers
from partyuno.drinks.prompts import Prompt, Result
from partyuno.drinks.triggers import Told
from partyuno.party_games.game import Aloud, Contest, Hints, Question, Setting, Tune, Verdict, Who
from partyuno.party_games.shapes import Seats, Shape
from partyuno.uno.moves import SeatId
from partyuno.words.text import Plural, Text, Words


class Vote(Contest):
    key = "voted"
    seconds, seconds_to_answer = 15, (3, 12)
    takes_latecomers = True
    look, tune = "dots", Tune("triangle", 0.12, (3, 10, 8))
    who = Who(Text("the most voted"), Text("vote for {price}"), Text("a vote"))
    question = Question("questions", Text("The question"))
    title, lost = Text("Vote!"), Text("Most votes: {names}")
    hints = Hints(Text("Vote on your phone"), waiting=Text("Waiting for the votes"))
    aloud = Aloud(7, Text("On zero, point at someone"), Text("Who got the most votes?"))
    told = Told(Text("Got the most votes"), Text("You got the most votes"), Text("Got the most votes"))

    def may_play(self, payers: Payers, drink: Drink) -> list[SeatId]:
        """Someone who is knocked out still has a vote."""
        return payers.players() if payers.may_lose(drink) else []

    def asks(self, payers: Payers, drink: Drink) -> list[SeatId]:
        return payers.reachable(payers.players()) if len(payers.may_lose(drink)) >= self.fewest else []

    def shape(self, payers: Payers, prompt: Prompt) -> Shape:
        return Seats(payers.may_lose(prompt.drink))

    def losers(self, prompt: Prompt) -> list[SeatId]:
        return multimode(prompt.answers.values())

    def verdict(self, result: Result, setting: Setting) -> Verdict:
        votes, verdict = Counter(result.prompt.answers.values()), super().verdict(result, setting)
        if not votes:
            return Verdict(Text("Nobody voted"))
        text = self.lost if result.losers else Text("Most votes: {names}, no longer playing")
        scores: dict[SeatId, Words] = {
            seat: Plural("{count} vote", "{count} votes", count) for seat, count in votes.most_common()
        }
        return replace(verdict, text=text, marked=result.losers or self.losers(result.prompt), scores=scores)


GAME = Vote()
