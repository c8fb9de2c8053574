"""Words that people type: names, and the texts of rules."""

import unicodedata

from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

LONGEST_NAME = 20

_JOINERS = "\u200c\u200d"  # Invisible, but emoji and Persian need them.
_BLANK_LOOKING = "\u115f\u1160\u2800\u3164\uffa0"


def tidied(text: str) -> str:
    """One line, with no control character or direction override."""
    kept = (
        " " if letter.isspace() or letter in _BLANK_LOOKING else letter
        for letter in unicodedata.normalize("NFC", text)
        if letter.isspace() or letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def checked_name(typed: str) -> str:
    name = tidied(typed)
    if not any(unicodedata.category(letter)[0] not in "MZ" and letter not in _JOINERS for letter in name):
        raise Refusal("name_empty", Text("Type a name first."))
    if len(name) > LONGEST_NAME:
        raise Refusal(
            "name_too_long", Text("That name is too long. {most} letters is the most.", most=LONGEST_NAME)
        )
    return name


def look_alike(one: str, other: str) -> bool:
    def skeleton(name: str) -> str:
        folded = unicodedata.normalize("NFKC", name).casefold()
        return "".join(letter for letter in folded if letter not in _JOINERS + " \ufe0f")

    return skeleton(one) == skeleton(other)


def isolated(name: str) -> str:
    """Keeps a right-to-left name from rearranging the sentence around it."""
    if name.isascii() or not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return name
    return f"\u2068{name}\u2069"
