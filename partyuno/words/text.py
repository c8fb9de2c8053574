"""Something to say, in no language yet.

Write a whole sentence with named parameters, and never build one from pieces: other languages order and
inflect them differently. Babel finds messages by these classes' names, so a message is always a literal.
"""

from collections.abc import Hashable, Iterable
from typing import Literal, NamedTuple, TypeAlias


class Text:
    """`Text("{name} jumped in", name=name)`. A parameter is a number, a `Text`, or a plain string."""

    __slots__ = ("message", "parameters", "worded")

    def __init__(self, message: str, /, **parameters: "Parameter") -> None:
        self.message = message
        self.parameters = parameters
        self.worded: dict[Hashable, str] = {}  # By language, since most are shown many times.

    @property
    def key(self) -> str:
        """What a catalog files its translation under."""
        return self.message

    def fill(self, **parameters: "Parameter") -> "Text":
        """The same message with more of its parameters, for one that is declared ahead of its use."""
        return Text(self.message, **self.parameters | parameters)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.key, self.parameters) == (other.key, other.parameters)

    def __hash__(self) -> int:
        return hash((self.key, *self.parameters.values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.key!r}, {self.parameters!r})"

    def __format__(self, _: str) -> str:
        raise TypeError(f"{self!r} has no words yet. Make it a parameter of another Text.")


class Plural(Text):
    """`Plural("{count} card", "{count} cards", 2)`"""

    __slots__ = ("count", "several")

    def __init__(self, one: str, several: str, count: int, /, **parameters: "Parameter") -> None:
        super().__init__(one, count=count, **parameters)
        self.several = several
        self.count = count

    def fill(self, **parameters: "Parameter") -> "Plural":
        given = {name: value for name, value in self.parameters.items() if name != "count"}
        return Plural(self.message, self.several, self.count, **given | parameters)


class Sense(Text):
    """For English that means several things: `Sense("house rule", "Draw")` is translated by itself."""

    __slots__ = ("context",)

    def __init__(self, context: str, message: str, /, **parameters: "Parameter") -> None:
        super().__init__(message, **parameters)
        self.context = context

    def fill(self, **parameters: "Parameter") -> "Sense":
        return Sense(self.context, self.message, **self.parameters | parameters)

    @property
    def key(self) -> str:
        return key_of(self.message, self.context)


ListStyle: TypeAlias = Literal["standard", "or", "unit", "dots"]


class Listed(Text):
    """By style: “A, B and C”, “A, B or C”, “A, B, C”, or “A · B · C”."""

    __slots__ = ("style",)

    def __init__(self, items: Iterable["Words"], style: ListStyle = "standard") -> None:
        super().__init__(style, **{str(place): item for place, item in enumerate(items)})
        self.style = style


class Term(NamedTuple):
    """A name in both of its forms, since only a translator knows where a language wants capitals."""

    label: Text
    inline: Text


Words: TypeAlias = Text | str  # A plain string is someone's own, and is never translated.
Parameter: TypeAlias = Words | float


def key_of(message: str, context: str | None) -> str:
    return f"{context}\x04{message}" if context else message
