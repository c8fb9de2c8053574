"""The one way that anything says no."""

from collections.abc import Iterable
from difflib import get_close_matches


class Refusal(Exception):
    """Nothing changed. `reason` is for programs, `message` for people.

    The rules know seats, not names: with `about`, the message has a `{name}` for the party to fill in.
    """

    def __init__(self, reason: str, message: str, about: str | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
        self.about = about


def quoted(value: object) -> str:
    """Someone's input, short and printable enough to repeat in a one-line message."""
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value)[:41])
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def suggestion(word: object, valid: Iterable[str]) -> str:
    words = list(valid)
    if nearest := get_close_matches(str(word)[:40].lower(), words, n=1, cutoff=0.5):
        return f"Did you mean “{nearest[0]}”?"
    return f"Use one of: {', '.join(words[:20])}{', …' if len(words) > 20 else '.'}"
