"""Reads a party's own dares, questions, rules and pairs, from a list or as they were pasted."""

import re

from partyuno.drinks.hidden_drinks import asks_for_alcohol, speaks_of_drink
from partyuno.drinks.lines import BETWEEN_ANSWERS, OwnLines, answers_in
from partyuno.drinks.rules import LONGEST_MADE_RULE
from partyuno.party.parsing.json_input import bad, fields, items, read_text, switch
from partyuno.party.state.settings import RuleSet
from partyuno.uno.refusal import Refusal, quoted
from partyuno.words.text import Text

MOST_LINES = 200
LONGEST = {"dares": 200, "questions": 200, "rules": LONGEST_MADE_RULE, "pairs": 120}
LINE_KINDS = {
    "dares": Text("Dares"),
    "questions": Text("Questions"),
    "rules": Text("Rules to make"),
    "pairs": Text("Would you rather…"),
}
# A list that is copied from a note or a web page brings its numbers or bullets along.
_LIST_MARK = re.compile(r"^\s*(\d{1,3}[.)]\s|[-–*]\s|[•◦▪・])")
_UNDECODED = "\N{REPLACEMENT CHARACTER}"


def read_lines(value: object) -> OwnLines:
    given = fields(value, (*LINE_KINDS, "replace"), quoted("lines"))
    return OwnLines(
        **{kind: _all_of(kind, given.get(kind, [])) for kind in LINE_KINDS},
        replace=switch(given.get("replace", False), quoted("replace")),
    )


def read_line(value: object, kind: str, where: Text) -> str:
    line = read_text(value, LONGEST[kind], where)
    if _UNDECODED in line:
        raise bad(Text("{where} has letters that couldn't be read. Save the file as UTF-8.", where=where))
    if not any(map(str.isalpha, line)):
        raise bad(Text("{where} has no words.", where=where))
    if asks_for_alcohol(line):
        raise bad(Text("{where} can't say what or how much to drink. Say only what to do.", where=where))
    return read_pair(line, where) if kind == "pairs" else line


def check_for_a_family(line: str, rule_set: RuleSet) -> None:
    """What a guest types comes up on every screen."""
    if rule_set.is_for_cards_only and speaks_of_drink(line):
        raise Refusal("rule_too_strong", Text("That doesn't suit this game. Write something else."))


def read_pair(line: str, where: Text) -> str:
    answers = answers_in(line)
    if len(answers) != 2 or not all(answers) or answers[0] == answers[1]:
        raise bad(
            Text("{where} needs two answers with a slash between them, like “Cats / Dogs”.", where=where)
        )
    return BETWEEN_ANSWERS.join(answers)


def _all_of(kind: str, value: object) -> tuple[str, ...]:
    """Blank lines and repeats are dropped, but count towards a line's number."""
    lines: dict[str, None] = {}
    for number, typed in enumerate(
        value.splitlines() if isinstance(value, str) else items(value, quoted(kind)), 1
    ):
        if isinstance(typed, str) and not (typed := _LIST_MARK.sub("", typed.lstrip("\ufeff")).strip()):
            continue
        where = Text("{kind}, line {number}", kind=LINE_KINDS[kind], number=number)
        lines[read_line(typed, kind, where)] = None
        if len(lines) > MOST_LINES:
            raise bad(
                Text("{where} is one too many. The limit is {most} lines.", where=where, most=MOST_LINES)
            )
    return tuple(lines)
