"""Reads a party's own dares, questions, rules and pairs: one that is typed, or those of a rule set."""

import re

from partyuno.drinks.lines import BETWEEN_ANSWERS, PLACEHOLDER, PLACEHOLDERS, OwnLines
from partyuno.party.parsing.json_input import bad, fields, items, read_text, switch
from partyuno.party.parsing.pairs import read_pair, read_stored_pair
from partyuno.party_games.make_rule import LONGEST_MADE_RULE
from partyuno.uno.refusal import quoted
from partyuno.words.text import Listed, Text

MOST_LINES = 1000
_MOST_WITH_BLANKS = 20 * MOST_LINES  # A megabyte of blank lines would hold up every party.
LONGEST = {"dares": 200, "questions": 200, "rules": LONGEST_MADE_RULE, "pairs": 120}
LINE_KINDS = {
    "dares": Text("Dares"),
    "questions": Text("Questions"),
    "rules": Text("Rules to make"),
    "pairs": Text("Would you rather…"),
}
# A list that is copied from a note, a web page or a spreadsheet brings its numbers or bullets along.
_LIST_MARKS = re.compile(r"(?:[\s\ufeff]*+(?:\d{1,4}(?:[.)]\s|\t)|[-–*]\s|[•◦▪・]))*")
_IN_BRACES = re.compile(r"\{([^{}]*)\}")
_UNDECODED = "\N{REPLACEMENT CHARACTER}"
_LETTERS_OF_A_QUESTION = 40  # "Would you rather" is dropped from a pair, so it doesn't count.


def read_lines(value: object) -> OwnLines:
    given = fields(value, (*LINE_KINDS, "replace"), quoted("lines"))
    return OwnLines(
        **{kind: _all_of(kind, given.get(kind, [])) for kind in LINE_KINDS},
        replace=switch(given.get("replace", False), quoted("replace")),
    )


def read_line(value: object, kind: str, where: Text, language: str = "") -> str:
    """A line that someone has just typed or pasted, as it is stored."""
    line = _words_in(value, kind, where)
    if re.search("[{}]", PLACEHOLDER.sub("", line)):
        names = Listed([f"{{{name}}}" for name in PLACEHOLDERS], "or")
        raise bad(Text("{where} has braces that aren't a name. Use {names}.", where=where, names=names))
    return _if_short(read_pair(line, where, language), where) if kind == "pairs" else line


def without_list_marks(typed: str) -> str:
    return _LIST_MARKS.sub("", typed, count=1).replace("\ufeff", "").strip()


def _read_stored_line(value: object, kind: str, where: Text) -> str:
    """Earlier releases took any braces, so in a rule set they stay as text."""
    line = _words_in(value, kind, where)
    return _if_short(read_stored_pair(line, where), where) if kind == "pairs" else line


def _words_in(value: object, kind: str, where: Text) -> str:
    line = read_text(value, LONGEST[kind], where, spare=_LETTERS_OF_A_QUESTION if kind == "pairs" else 0)
    if _UNDECODED in line:
        raise bad(Text("{where} has letters that couldn't be read. Save the file as UTF-8.", where=where))
    if not any(map(str.isalpha, line)):
        raise bad(Text("{where} has no words.", where=where))
    return _IN_BRACES.sub(_as_a_placeholder, line)


def _as_a_placeholder(braces: re.Match[str]) -> str:
    name = braces[1].replace(" ", "").lower()
    return f"{{{name}}}" if name in PLACEHOLDERS else braces[0]


def _if_short(pair: str, where: Text) -> str:
    """The spaces around the slash are ours, so they don't count."""
    return read_text(pair, LONGEST["pairs"], where, spare=BETWEEN_ANSWERS.count(" "))


def _all_of(kind: str, value: object) -> tuple[str, ...]:
    """Blank lines and repeats are dropped, but count towards a line's number."""
    by_typed: dict[str, str] = {}
    for number, typed in enumerate(
        value.splitlines() if isinstance(value, str) else items(value, quoted(kind)), 1
    ):
        is_dropped = isinstance(typed, str) and (
            not (typed := without_list_marks(typed)) or typed in by_typed
        )
        if is_dropped and number <= _MOST_WITH_BLANKS:
            continue
        where = Text("{kind}, line {number}", kind=LINE_KINDS[kind], number=number)
        if len(by_typed) == MOST_LINES or number > _MOST_WITH_BLANKS:
            raise bad(
                Text("{where} is one too many. The limit is {most} lines.", where=where, most=MOST_LINES)
            )
        by_typed[typed] = _read_stored_line(typed, kind, where)
    return tuple(dict.fromkeys(by_typed.values()))
