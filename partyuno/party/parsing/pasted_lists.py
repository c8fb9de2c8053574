"""Shows a pasted list or a file as it would be used, with every line that can't be and the reason."""

import json
from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

from partyuno.drinks.lines import PLACEHOLDER, answers_in
from partyuno.party.parsing.json_input import bad
from partyuno.party.parsing.lines import MOST_LINES, read_line, without_list_marks
from partyuno.party.parsing.spreadsheets import columns_in, likeliest, seems_to_have_a_heading
from partyuno.party.state.names import tidied
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

MOST_ROWS = 2 * MOST_LINES
_BOLD = "**"  # Markdown, which a list from a chat brings along.
_LETTERS_SHOWN = 120  # Of a line that can't be used.


class PastedRow(Struct, omit_defaults=True):
    number: int
    shown: list[str]  # With names filled in. A pair has its two answers.
    line: str = ""  # As it would be stored, if it can be used.
    fault: Text | None = None


class PastedList(Struct, omit_defaults=True):
    rows: list[PastedRow]
    room: int  # For so many more lines of this kind.
    unread: int = 0  # So many lines come after the last row.
    columns: tuple[tuple[str, str], ...] = ()  # Of a .csv file: each one's key and first cell.
    column: str = ""
    has_heading: bool = False


class Destination(Struct):
    """Where a list is going."""

    kind: str
    present: Collection[str]
    names: Mapping[str, str]  # By placeholder.
    language: str


def preview_text(data: bytes, to: Destination) -> PastedList:
    return _preview(_text_of(data).splitlines(), to)


def preview_csv(data: bytes, to: Destination, key: str = "", has_heading: bool | None = None) -> PastedList:
    """The column and the heading are worked out unless the host has chosen them."""
    if not (columns := columns_in(_text_of(data), for_pairs=to.kind == "pairs")):
        raise _nothing_in_it()
    column = next((each for each in columns if each.key == key), None) or likeliest(
        columns, lambda cell: not _row(1, cell, to).fault
    )
    if has_heading is None:
        has_heading = seems_to_have_a_heading(column)
    preview = _preview(
        column.without_its_heading() if has_heading and column.filled[1:] else column.cells, to
    )
    preview.columns = tuple((each.key, _start_of(each.filled[0])) for each in columns)
    preview.column, preview.has_heading = column.key, has_heading
    return preview


def _text_of(data: bytes) -> str:
    text = data.decode(json.detect_encoding(data), errors="replace")
    if "\0" in text:
        raise bad(Text("It isn't plain text. Save it as .txt or .csv, or copy its lines and paste them."))
    return text


def _preview(lines: Iterable[str], to: Destination) -> PastedList:
    filled = [(number, typed) for number, typed in enumerate(lines, 1) if typed.strip(" \t\xa0\ufeff\x1a")]
    if not filled:
        raise _nothing_in_it()
    rows, numbers, present = [], dict[str, int](), set(to.present)
    for number, typed in filled[:MOST_ROWS]:
        row = _row(number, typed, to)
        if row.line in present:
            row = PastedRow(
                number, row.shown, fault=Text("Line {number} is in your list already.", number=number)
            )
        elif row.line and (first := numbers.setdefault(row.line, number)) != number:
            fault = Text("Line {number} repeats line {first}.", number=number, first=first)
            row = PastedRow(number, row.shown, fault=fault)
        rows.append(row)
    return PastedList(rows, max(0, MOST_LINES - len(present)), unread=len(filled) - len(rows))


def _row(number: int, typed: str, to: Destination) -> PastedRow:
    try:
        where = Text("Line {number}", number=number)
        line = read_line(without_list_marks(typed.replace(_BOLD, "")), to.kind, where, to.language)
    except Refusal as refusal:
        return PastedRow(number, [_start_of(typed)], fault=refusal.text)
    parts = answers_in(line) if to.kind == "pairs" else [line]
    return PastedRow(
        number, [PLACEHOLDER.sub(lambda found: to.names[found[1]], part) for part in parts], line
    )


def _start_of(typed: str) -> str:
    start = tidied(typed[:_LETTERS_SHOWN], _LETTERS_SHOWN) or ""
    return start + "…" * (len(typed) > _LETTERS_SHOWN)


def _nothing_in_it() -> Refusal:
    return bad(Text("There are no lines in it."))
