"""A table from an event's or command's class to the one function that handles it."""

from collections.abc import Callable
from typing import Any, TypeVar

Context = TypeVar("Context")
Result = TypeVar("Result")
Handler = Callable[[Context, Any], Result]


class Dispatch(dict[type, Handler[Context, Result]]):
    """A dictionary look-up, where `match` would try every class in turn on the hottest path."""

    def on(self, *kinds: type) -> Callable[[Handler[Context, Result]], Handler[Context, Result]]:
        def register(handler: Handler[Context, Result]) -> Handler[Context, Result]:
            self.update(dict.fromkeys(kinds, handler))
            return handler

        return register
