"""A view is sent after every move, but most of what is in it has not changed."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Source = TypeVar("Source")
Shown = TypeVar("Shown")


def remembered(show: Callable[[Source], Shown]) -> Callable[[Source], Shown]:
    """Keeps the result on its frozen argument (a struct with `dict=True`), so that the two go together."""

    @wraps(show)
    def shown(source: Source) -> Shown:
        kept: dict[str, Shown] = source.__dict__
        if show.__name__ not in kept:
            kept[show.__name__] = show(source)
        return kept[show.__name__]

    return shown
