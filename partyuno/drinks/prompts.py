"""A drink that waits: some players are asked something, and their answers say who drinks. Play goes on."""

from collections.abc import Callable, Iterable, Sequence
from statistics import multimode

from msgspec import Struct

from partyuno.drinks.company import Company
from partyuno.drinks.events import Drink, PromptKind
from partyuno.uno.moves import SeatId

RACE_SECONDS = 5
NETWORK_SECONDS = 1  # A race is timed on each phone, which saw it begin a moment late.


class Form(Struct, frozen=True):
    """All that one kind of prompt has of its own."""

    seconds: float
    asks: Callable[[Company, Drink], Sequence[SeatId]]  # With nobody to ask, it doesn't open.
    targets: Callable[[Company, SeatId], list[SeatId]]  # Where the answer is a player.
    drinkers: Callable[["Prompt"], Iterable[SeatId]]


def _chooser(company: Company, drink: Drink) -> list[SeatId]:
    return [drink.about] if company.pickable_by(drink.about) else []


def _racers(company: Company, _: Drink) -> list[SeatId]:
    return racers if len(racers := company.with_phones()) > 1 else []


def _voters(company: Company, drink: Drink) -> list[SeatId]:
    return company.with_phones() if len(_candidates(company, drink.about)) > 1 else []


def _candidates(company: Company, _: SeatId) -> list[SeatId]:
    return company.drinkers_among(company.circle)


def _slowest(prompt: "Prompt") -> list[SeatId]:
    """All who didn't tap in time share it, unless nobody did."""
    times = {seat: int(answer) for seat, answer in prompt.answers.items()}
    late = [*prompt.waiting_for, *(seat for seat, time in times.items() if time > RACE_SECONDS * 1000)]
    if len(late) == len(prompt.waiting_for) + len(times):
        return []
    return late or [seat for seat, time in times.items() if time == max(times.values())]


FORMS: dict[PromptKind, Form] = {
    "chosen": Form(60, _chooser, Company.pickable_by, lambda prompt: prompt.answers.values()),
    "slowest": Form(RACE_SECONDS + NETWORK_SECONDS, _racers, lambda *_: [], _slowest),
    "voted": Form(15, _voters, _candidates, lambda prompt: multimode(prompt.answers.values())),
    "rule": Form(60, lambda _, drink: [drink.about], lambda *_: [], lambda _: []),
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

    @property
    def form(self) -> Form:
        return FORMS[self.kind]

    @property
    def deadline(self) -> float:
        return self.at + self.form.seconds
