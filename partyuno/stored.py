"""What every later release has to read. docs/stored-format.md says how it may grow."""

from typing import Any

from msgspec import Struct

FORMAT = 2  # Format 1 is the same without checksums.

# A stored event may point this far back, so lowering one of these locks stored parties out.
LONGEST_HISTORY = 40
MOST_PROMPTS = 10
MOST_CLAIMS = 30


class Stored(Struct, frozen=True, forbid_unknown_fields=True):
    """It goes into the database, so its tag, fields and defaults never change. A new field has a default."""


def tagged(base: type[Struct]) -> tuple[Any, ...]:
    """Every kind of it that has been declared with a tag, so that no list of them has to be kept."""
    own = (base,) if base.__struct_config__.tag else ()
    return own + tuple(kind for below in base.__subclasses__() for kind in tagged(below))
