"""The stage: a race, a vote, a dare or a rule to make holds the table, one at a time and in order."""

from msgspec import Struct

from partyuno.drinks.events import DrinkCalled
from partyuno.drinks.prompts import Prompt
from partyuno.uno.moves import SeatId

CARD_LANDS_SECONDS = 1.2
WINNER_SECONDS = 3.5  # A round's winner has the screens first.
RESULT_SECONDS = 3.2


class Result(Struct, frozen=True):
    """A prompt that has closed, until the stage has shown how it came out."""

    prompt: Prompt
    revision: int  # Of the commit that closed it.
    losers: tuple[SeatId, ...]
    rule: str
    calls: tuple[DrinkCalled, ...] = ()


class Stage(Struct, frozen=True):
    number: int  # Of the prompt.
    revision: int  # Of the commit that opened the prompt.
    shown_at: float  # When the screens start to show the prompt, or its result.
