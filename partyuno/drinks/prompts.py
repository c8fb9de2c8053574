"""A drink that waits: some players are asked something, and their answers say who drinks. Play goes on."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec import Struct

from partyuno.drinks.company import Company
from partyuno.drinks.events import Drink, PromptKind
from partyuno.uno.moves import SeatId

Answers = Mapping[SeatId, str]


class Form(Struct, frozen=True):
    """All that one kind of prompt has of its own."""

    seconds: float
    asks: Callable[[Company, Drink], Sequence[SeatId]]  # With nobody to ask, it doesn't open.
    options: Callable[[Company, SeatId], list[str]]
    drinkers: Callable[[Answers], Iterable[SeatId]]


FORMS: dict[PromptKind, Form] = {
    "chosen": Form(
        seconds=60,
        asks=lambda company, drink: [drink.about] if company.pickable_by(drink.about) else [],
        options=Company.pickable_by,
        drinkers=lambda answers: answers.values(),
    ),
}


class Prompt(Struct, frozen=True):
    number: int
    revision: int  # Of the commit that opened it, with which it is undone.
    at: float
    kind: PromptKind
    drink: Drink
    waiting_for: tuple[SeatId, ...]
    answers: dict[SeatId, str] = {}

    @property
    def form(self) -> Form:
        return FORMS[self.kind]

    @property
    def deadline(self) -> float:
        return self.at + self.form.seconds
