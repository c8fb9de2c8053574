"""Words that people type: names, and the texts of rules."""

import unicodedata

import regex

from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

LONGEST_NAME = 20
# A letter, as people see it, can be many code points: a family emoji has seven, and Scotland's flag too.
CODE_POINTS_A_LETTER = 16

_LETTER = regex.compile(r"\X")
# Sorting a run of accents takes time that grows with its square.
_PILE_OF_ACCENTS = regex.compile(r"(?<!\p{M})\p{M}{301}")
_BLANK_LOOKING = regex.compile(r"[\s\x1c-\x1f\u115f\u1160\u2800\u3164\uffa0]+")
# Emoji and Persian need the two joiners, and some flags are spelled in invisible tags.
_CONTROL = regex.compile(
    r"(\U0001f3f4[\U000e0020-\U000e007e]+\U000e007f|[\u200c\u200d\s])|[\p{Cc}\p{Cf}\p{Cs}]"
)
_VISIBLE = regex.compile(r"[^\p{M}\p{Z}\p{Default_Ignorable_Code_Point}]")
_UNSEEN = regex.compile(r"[[\p{Z}\p{Default_Ignorable_Code_Point}]--[\U000e0020-\U000e007f]]", regex.VERSION1)


def tidied(typed: str, longest: int) -> str | None:
    """One line, with no control character or direction override. None if it has too many letters."""
    text = _BLANK_LOOKING.sub(" ", _CONTROL.sub(r"\1", typed)).strip()
    if len(text) > longest * CODE_POINTS_A_LETTER or _PILE_OF_ACCENTS.search(text):
        return None
    text = unicodedata.normalize("NFC", text)
    return text if len(text) <= longest or len(_LETTER.findall(text)) <= longest else None


def checked_name(typed: str) -> str:
    name = tidied(typed, LONGEST_NAME)
    if name is None:
        why = Text("That name is too long. {most} letters is the most.", most=LONGEST_NAME)
        raise Refusal("name_too_long", why)
    if not _VISIBLE.search(name):
        raise Refusal("name_empty", Text("Type a name first."))
    return name


def skeletons(name: str) -> set[str]:
    """Names that share one look alike. A capital and its small letter can resemble different things."""
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKD", name))
    return {_as_seen(plain).casefold(), _as_seen(plain.casefold()).casefold()}


def _as_seen(text: str) -> str:
    """Plain letters are left alone: Al and AI, or Bjorn and Bjom, can be told apart."""
    if text.isascii():
        return text
    # Imported here because reading Unicode's table takes longer than all the rest of a forecast's start.
    from confusable_homoglyphs.confusables import confusables_data

    def plainest(letter: str) -> str:
        twins = (twin["c"] for twin in confusables_data.get(letter, ()))
        return letter if letter.isascii() else next((twin for twin in twins if twin.isascii()), letter)

    return "".join(map(plainest, text))
