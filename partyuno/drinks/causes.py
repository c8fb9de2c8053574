"""The finer cause of a drink, where its trigger has several, and how the first release stored it."""

from typing import TypeAlias

from partyuno.uno.cards import Card

# A `LossCause`, "bluffed", "shuffled", "hit", "middle", or the cause that a party game gives its losers.
Cause: TypeAlias = str

# A phrase that is not here says no more than the trigger that is stored beside it.
# Frozen: these are stored data and not wording, so nothing here may follow today's cards or messages.
_FACES = {
    **{digit: digit for digit in "0123456789"},
    "skip": "Skip",
    "reverse": "Reverse",
    "draw2": "Draw Two",
}
PHRASES: dict[str, tuple[Cause | None, Card | None]] = {
    **{
        f"played a {color} {name}": (None, f"{color}-{face}")
        for color in ("red", "yellow", "green", "blue")
        for face, name in _FACES.items()
    },
    "played a Wild": (None, "wild"),
    "played a Wild Draw Four": (None, "wild-draw4"),
    "played a Blank Wild": (None, "wild-blank"),
    "got skipped": ("skip", None),
    "got skipped by a Reverse": ("reverse", None),
    "got hit by a Draw Two": ("draw2", None),
    "got hit by a Wild Draw Four": ("draw4", None),
    "took the whole penalty": ("stack", None),
    "challenged and lost the turn": ("challenge", None),
    "ran out of time": ("timeout", None),
    "lost a turn": ("reported", None),
    "was caught bluffing": ("bluffed", None),
}
