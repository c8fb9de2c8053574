"""A drink that waits: some players are asked something, and their answers say who drinks."""

from collections.abc import Callable, Iterable, Sequence
from statistics import multimode

from msgspec import Struct

from partyuno.drinks.drinkers import Drinkers
from partyuno.drinks.events import Drink, PromptKind
from partyuno.uno.moves import SeatId

RACE_SECONDS = 5
NETWORK_SECONDS = 1  # An answer that is given as a phone's countdown ends still has to get here.
DONE, PASSED = "done", "passed"  # The answers to a dare.


class Form(Struct, frozen=True):
    """All that one kind of prompt has of its own."""

    seconds: int
    asks: Callable[[Drinkers, Drink], Sequence[SeatId]]  # With nobody to ask, it doesn't open.
    targets: Callable[[Drinkers, SeatId], list[SeatId]]  # Where the answer is a player.
    drinkers: Callable[["Prompt"], Iterable[SeatId]]
    holds_the_table: bool = True


def _chooser(drinkers: Drinkers, drink: Drink) -> list[SeatId]:
    return [drink.about] if drinkers.pickable_by(drink.about) else []


def _racers(drinkers: Drinkers, _: Drink) -> list[SeatId]:
    return racers if len(racers := drinkers.with_phones()) > 1 else []


def _voters(drinkers: Drinkers, drink: Drink) -> list[SeatId]:
    return drinkers.with_phones() if len(_candidates(drinkers, drink.about)) > 1 else []


def _candidates(drinkers: Drinkers, _: SeatId) -> list[SeatId]:
    return drinkers.among(drinkers.circle)


def _slowest(prompt: "Prompt") -> list[SeatId]:
    """All who didn't tap in time share it, unless nobody did."""
    times = {seat: int(answer) for seat, answer in prompt.answers.items()}
    late = [*prompt.waiting_for, *(seat for seat, time in times.items() if time > RACE_SECONDS * 1000)]
    racers = len(prompt.seats)
    if len(late) == racers or racers < 2:
        return []
    return late or [seat for seat, time in times.items() if time == max(times.values())]


def _its_player(_: Drinkers, drink: Drink) -> list[SeatId]:
    return [drink.about]


def _nobody(*_: object) -> list[SeatId]:
    return []


FORMS: dict[PromptKind, Form] = {
    "chosen": Form(60, _chooser, Drinkers.pickable_by, lambda prompt: prompt.answers.values(), False),
    "slowest": Form(RACE_SECONDS, _racers, _nobody, _slowest),
    "voted": Form(15, _voters, _candidates, lambda prompt: multimode(prompt.answers.values())),
    "rule": Form(60, _its_player, _nobody, _nobody),
    "dare": Form(30, _its_player, _nobody, _nobody),
}


class Prompt(Struct, frozen=True):
    number: int
    revision: int  # Of the commit that opened it, with which it is undone.
    at: float
    kind: PromptKind
    drink: Drink
    waiting_for: tuple[SeatId, ...]
    offers: tuple[str, ...] = ()
    answers: dict[SeatId, str] = {}
    draft: str = ""  # Of a rule that is being typed.

    @property
    def form(self) -> Form:
        return FORMS[self.kind]

    @property
    def deadline(self) -> float:
        """For one that doesn't wait for the stage: a pick, or any prompt of a script."""
        return self.at + self.form.seconds + NETWORK_SECONDS * (self.kind == "slowest")

    @property
    def seats(self) -> tuple[SeatId, ...]:
        return (*self.answers, *self.waiting_for)
