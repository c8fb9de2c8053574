"""A drink that waits: some players are asked something, and their answers say who drinks."""

from collections.abc import Callable, Iterable, Sequence
from statistics import multimode

from msgspec import Struct

from partyuno.drinks.events import Drink, PromptKind
from partyuno.drinks.payers import Payers
from partyuno.uno.moves import SeatId

RACE_SECONDS = 5
NETWORK_SECONDS = 1  # An answer that is given as a phone's countdown ends still has to get here.
AT_THE_TABLE_SECONDS = 30
DONE, PASSED = "done", "passed"  # The answers to a dare.
SIDES = ("0", "1")


class Form(Struct, frozen=True):
    """All that one kind of prompt has of its own."""

    seconds: int
    asks: Callable[[Payers, Drink], Sequence[SeatId]]  # With nobody to ask, it doesn't open.
    targets: Callable[[Payers, SeatId], list[SeatId]]  # Where the answer is a player.
    drinkers: Callable[["Prompt"], Iterable[SeatId]]
    holds_the_table: bool = True
    fewest_players: int = 0  # With fewer phones than this, it is played at the table.


def _chooser(drinkers: Payers, drink: Drink) -> list[SeatId]:
    return [drink.about] if drinkers.able_to_take(drink, drinkers.pickable_by(drink.about)) else []


def _racers(drinkers: Payers, _: Drink) -> list[SeatId]:
    return racers if len(racers := drinkers.with_phones()) > 1 else []


def _voters(drinkers: Payers, drink: Drink) -> list[SeatId]:
    return drinkers.with_phones() if len(_candidates(drinkers, drink.about)) > 1 else []


def _candidates(drinkers: Payers, _: SeatId) -> list[SeatId]:
    return drinkers.among(drinkers.circle)


def _slowest(prompt: "Prompt") -> list[SeatId]:
    """All who didn't tap in time share it, unless nobody did."""
    times = {seat: int(answer) for seat, answer in prompt.answers.items()}
    late = [*prompt.waiting_for, *(seat for seat, time in times.items() if time > RACE_SECONDS * 1000)]
    racers = len(prompt.seats)
    if len(late) == racers or racers < 2:
        return []
    return late or [seat for seat, time in times.items() if time == max(times.values())]


def _side_takers(drinkers: Payers, _: Drink) -> list[SeatId]:
    """Two could only tie or agree."""
    return players if len(players := drinkers.with_phones()) > 2 else []


def _smaller_side(prompt: "Prompt") -> list[SeatId]:
    """A tie costs nobody, and with one side empty there is nobody on it."""
    sides = ([seat for seat, answer in prompt.answers.items() if answer == side] for side in SIDES)
    smaller, larger = sorted(sides, key=len)
    return smaller if len(smaller) < len(larger) else []


def _not_done(prompt: "Prompt") -> list[SeatId]:
    return [seat for seat in prompt.seats if prompt.drink.or_cards and prompt.answers.get(seat) != DONE]


def _its_player(_: Payers, drink: Drink) -> list[SeatId]:
    return [drink.about]


def _nobody(*_: object) -> list[SeatId]:
    return []


FORMS: dict[PromptKind, Form] = {
    "chosen": Form(60, _chooser, Payers.pickable_by, lambda prompt: prompt.answers.values(), False),
    "slowest": Form(RACE_SECONDS, _racers, _nobody, _slowest, fewest_players=2),
    "voted": Form(
        15, _voters, _candidates, lambda prompt: multimode(prompt.answers.values()), fewest_players=2
    ),
    "minority": Form(15, _side_takers, _nobody, _smaller_side, fewest_players=3),
    "rule": Form(60, _its_player, _nobody, _nobody),
    "dare": Form(30, _its_player, _nobody, _not_done),
}


class Prompt(Struct, frozen=True):
    number: int
    revision: int  # Of the commit that opened it, with which it is undone.
    at: float
    kind: PromptKind
    drink: Drink
    waiting_for: tuple[SeatId, ...]
    offers: tuple[str, ...] = ()
    at_the_table: bool = False
    answers: dict[SeatId, str] = {}
    draft: str = ""  # Of a rule that is being typed.

    @property
    def form(self) -> Form:
        return FORMS[self.kind]

    @property
    def seconds(self) -> int:
        return AT_THE_TABLE_SECONDS if self.at_the_table else self.form.seconds

    @property
    def deadline(self) -> float:
        """For one that doesn't wait for the stage: a pick, or any prompt of a script."""
        return self.at + self.form.seconds + NETWORK_SECONDS * (self.kind == "slowest")

    @property
    def seats(self) -> tuple[SeatId, ...]:
        return (*self.answers, *self.waiting_for)
