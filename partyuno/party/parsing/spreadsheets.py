"""Reads a .csv file into columns, and finds the one that holds the lines."""

import csv
import io
from collections import Counter
from collections.abc import Callable
from itertools import islice, pairwise
from statistics import median
from string import ascii_uppercase

from msgspec import Struct

from partyuno.drinks.lines import BETWEEN_ANSWERS
from partyuno.party.parsing.json_input import bad
from partyuno.words.text import Text

_SAMPLE = 50  # So many rows are enough to judge a delimiter or a column by.
_MOST_TITLES = 6
_MOST_ROWS = 20_000
_DELIMITERS = "\t;,|"
_NO_DELIMITER = "\x1f"


class Column(Struct):
    """One column, or for pairs two that stand side by side."""

    key: str  # As a spreadsheet calls it: "B", or "B+C".
    cells: list[str]  # One for each row.
    titles: int = 0  # So many rows stand above the table.

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells[self.titles :] if cell]

    def without_its_heading(self) -> list[str]:
        """The cells keep their places, so that a line's number is its row's."""
        start = self.cells.index(self.filled[0], self.titles) + 1
        return [""] * start + self.cells[start:]


def columns_in(text: str, for_pairs: bool) -> list[Column]:
    """Those that have any words."""
    try:
        rows = _rows(text, _delimiter_of(text), _MOST_ROWS + 1)
    except csv.Error:
        raise bad(Text("It can't be read as CSV. Check its quotes, or paste its lines instead.")) from None
    if len(rows) > _MOST_ROWS:
        raise bad(Text("It has over {most} rows. Keep fewer, and try again.", most=_MOST_ROWS))
    titles = next((place for place, row in enumerate(rows[:_MOST_TITLES]) if sum(map(bool, row)) > 1), 0)
    columns = [
        Column(letter, [row[place].strip() if place < len(row) else "" for row in rows], titles)
        for place, letter in enumerate(ascii_uppercase[: max(map(len, rows), default=0)])
    ]
    columns = [column for column in columns if any(map(_has_words, column.filled[:_SAMPLE]))]
    return columns + [_side_by_side(*two) for two in pairwise(columns) if for_pairs]


def likeliest(columns: list[Column], is_usable: Callable[[str], bool]) -> Column:
    """The one with the most to read. Two are only joined if none will do alone."""

    def merit(column: Column) -> tuple[bool, int]:
        sample = column.filled[:_SAMPLE]
        usable = [cell for cell in sample if is_usable(cell)]
        will_do_alone = "+" not in column.key and 2 * len(usable) >= len(sample)
        return will_do_alone, sum(len(cell) * (1 + (" " in cell)) for cell in set(usable))

    return max(columns, key=merit)


def seems_to_have_a_heading(column: Column) -> bool:
    """A heading is a word or two, and far shorter than the lines under it. The host can overrule this."""
    first, *others = column.filled[:_SAMPLE] or [""]
    names = first.split(BETWEEN_ANSWERS)
    if not others or first[-1] in ".?!。？！" or any(name.count(" ") > 1 for name in names):
        return False
    return len(first) < 0.7 * median(map(len, others))


def _rows(text: str, delimiter: str, most: int) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    return list(islice(reader, most))


def _delimiter_of(text: str) -> str:
    """The one that gives the most rows the same width. In a file of one column, a comma is only a comma."""

    def evenness(delimiter: str) -> float:
        rows = [row for row in _rows(text, delimiter, _SAMPLE) if row]
        widths = Counter(map(len, rows[len(rows) // 4 :]))  # The first few may be titles.
        return max((count / widths.total() for width, count in widths.items() if width > 1), default=0)

    best = max(_DELIMITERS, key=evenness)
    return best if evenness(best) > 0.6 else _NO_DELIMITER


def _side_by_side(left: Column, right: Column) -> Column:
    rows = zip(left.cells, right.cells, strict=True)
    return Column(
        f"{left.key}+{right.key}", [BETWEEN_ANSWERS.join(filter(None, row)) for row in rows], left.titles
    )


def _has_words(cell: str) -> bool:
    return any(map(str.isalpha, cell))
