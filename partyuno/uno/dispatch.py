"""A table from an event's or command's class to the one function that handles it."""

from collections.abc import Callable
from typing import Any, Generic, TypeAlias, TypeVar, overload

Context = TypeVar("Context")
Result = TypeVar("Result")
Kind = TypeVar("Kind")
Other = TypeVar("Other")

Register: TypeAlias = Callable[[Callable[[Context, Kind], Result]], Callable[[Context, Kind], Result]]


class Dispatch(dict[type, Callable[[Context, Any], Result]], Generic[Context, Result]):
    """A dictionary look-up, where `match` would try every class in turn on the hottest path."""

    @overload
    def on(self, kind: type[Kind], other: type[Other], /) -> Register[Context, Kind | Other, Result]: ...

    @overload
    def on(self, *kinds: type[Kind]) -> Register[Context, Kind, Result]: ...

    def on(self, *kinds: Any) -> Register[Context, Any, Result]:
        """The type checker holds the handler to these classes."""

        def register(handler: Callable[[Context, Any], Result]) -> Callable[[Context, Any], Result]:
            if taken := self.keys() & kinds:
                raise TypeError(f"{taken} already has a handler")
            self.update(dict.fromkeys(kinds, handler))
            return handler

        return register
