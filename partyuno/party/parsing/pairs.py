"""Finds the two answers in a "would you rather", in any of our languages."""

import re
from typing import NamedTuple

from partyuno.drinks.lines import BETWEEN_ANSWERS, answers_in
from partyuno.party.parsing.json_input import bad
from partyuno.words.text import Text


class _Wording(NamedTuple):
    question: str  # A pattern of the words that ask, which belong to neither answer.
    conjunction: str  # A pattern of the word "or".
    weak_conjunction: str = "(?!)"  # It only counts in a question that has no other.


# The question tells the language, and the language tells the "or": Dutch "of" must not split English.
_WORDINGS = {
    "en": _Wording(r"^(would (you|u) (rather|prefer)|do you prefer|wyr)\b", r"\sor\s"),
    "de": _Wording(
        r"^(was )?((würde|hätte|wär|wäre|möchte|will|mag)s?t (du|ihr) (lieber|eher))\b", r"\soder\s"
    ),
    "es": _Wording(r"^¿?(qu[eé] )?(prefieres|preferirías|preferís|prefieren)\b", r"\s[ou]\s"),
    "fr": _Wording(
        r"^((est-ce que )?(tu préf[èé]re(rai)?s|vous préf[èé]re(rie)?z)"
        r"|préf[èé]re(rai)?s-tu|préf[èé]re(rie)?z-vous)\b",
        r"\sou(?: bien)?\s",
    ),
    "it": _Wording(r"^(cosa )?(preferiresti|preferisci|preferireste)\b", r"\s(?:o|oppure)\s"),
    "ja": _Wording(
        r"^(どっち|どちら)がいい|(なら)?[、\s]*(どっち|どちら)\w{0,12}[?？]?$", "それとも|または", "と"
    ),
    "nl": _Wording(r"^(wat )?(zou|heb|wil|ben|doe) (je|jij) liever\b", r"\sof\s"),
    "pl": _Wording(r"^(co |czy )?(wolisz|wolała?byś|wolicie)\b", r"\s(?:czy|albo|lub)\s"),
    "pt": _Wording(
        r"^(o que )?((você|voce|vc) (prefere|preferiria)|(tu )?(preferes|preferias))\b", r"\sou\s"
    ),
    "zh": _Wording(r"^[你您](会|會)?(宁愿|寧願|宁可|更?愿意|更想|更喜欢)", "还是|還是|或者"),
}
_SPACED_SLASH = re.compile(r"(?<=\s)[/／](?=\s)")
_ANY_SLASH = re.compile("[/／]")
_SLASH_OUTSIDE_A_NUMBER = re.compile(r"(?<!\d)[/／]|[/／](?!\d)")
_AROUND_AN_ANSWER = " ,:;.…?¿，、：？。"


def read_pair(line: str, where: Text, language: str = "") -> str:
    """As it is stored. In the reader's own `language`, and then in English too, a bare "A or B" is enough."""
    answers = _parts_of(line, language)
    if len(answers) > 2:
        text = Text("{where} could split in more than one place. Write it like “Cats / Dogs”.")
        raise bad(text.fill(where=where))
    if not _is_a_pair(answers):
        raise bad(
            Text("{where} needs two answers with a slash between them, like “Cats / Dogs”.", where=where)
        )
    return BETWEEN_ANSWERS.join(answers)


def read_stored_pair(line: str, where: Text) -> str:
    """A rule set keeps every pair that an earlier release took, and those split at any one slash."""
    answers = answers_in(line)
    if _is_a_pair(answers) and (BETWEEN_ANSWERS in line or not _is_a_pair(_parts_of(line, ""))):
        return BETWEEN_ANSWERS.join(answers)
    return read_pair(line, where)


def _is_a_pair(answers: list[str]) -> bool:
    are_two = len(answers) == 2 and all(answers) and answers[0] != answers[1]
    return are_two and answers_in(BETWEEN_ANSWERS.join(answers)) == answers


def _parts_of(line: str, language: str) -> list[str]:
    """The line, cut at every place where it could split."""
    unquoted = line[1:-1] if line[0] in '"“„«「' and line[-1] in '"”“»」' else line
    for wording in _WORDINGS.values():
        rest, is_a_question = re.subn(wording.question, "", unquoted, count=1, flags=re.IGNORECASE)
        if is_a_question:
            return [part.strip(_AROUND_AN_ANSWER) for part in _parts_of_a_question(rest, wording)]
    if _SPACED_SLASH.search(line):
        return [part.strip() for part in _SPACED_SLASH.split(line)]
    conjunctions = [_WORDINGS[tag].conjunction for tag in (language, "en") if language and tag in _WORDINGS]
    if any(re.search(each, line, re.IGNORECASE) for each in conjunctions):
        parts = re.split(
            "|".join([*conjunctions, _SLASH_OUTSIDE_A_NUMBER.pattern]), line, flags=re.IGNORECASE
        )
        return [part.strip(_AROUND_AN_ANSWER) for part in parts]
    return [part.strip() for part in _at_bare_slashes(line)]


def _parts_of_a_question(rest: str, wording: _Wording) -> list[str]:
    for places in (f"{wording.conjunction}|{_SPACED_SLASH.pattern}", wording.weak_conjunction):
        if len(parts := re.split(places, rest, flags=re.IGNORECASE)) > 1:
            return parts
    # In a sentence, a bare slash is more often that of "and/or" or "AC/DC".
    return [rest] if " " in rest.strip(_AROUND_AN_ANSWER) else _at_bare_slashes(rest)


def _at_bare_slashes(line: str) -> list[str]:
    """The slash of "50/50" is no place to split, but it does make another slash doubtful."""
    return _ANY_SLASH.split(line) if _SLASH_OUTSIDE_A_NUMBER.search(line) else [line]
