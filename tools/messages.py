"""Lists every message for translators, or makes up a language that shows what was missed.

uv run python -m tools.messages template messages.pot
uv run python -m tools.messages pseudo partyuno/locale/en-XA.po
"""

import argparse
import re
from math import ceil
from pathlib import Path
from string import ascii_letters
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

PROJECT = Path(__file__).parent.parent
SOURCES = {
    "partyuno": ("**.py", "python"),
    "templates": ("**.html", "jinja2.ext:babel_extract"),
    "static/js": ("**.js", "javascript"),
}
KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("Text", "t", "rich"), (1,)),
    **dict.fromkeys(("Plural", "plural"), (1, 2)),
    "Sense": ((1, "c"), 2),
}
PLACEHOLDER = re.compile(r"(\{\w+\})")

PSEUDO_GROWTH = 0.4
# It borrows Ukrainian's grammar, which has three plural forms, and no Latin letter in a list.
PSEUDO_LOCALE = "uk"
_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķļɱñöþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÖÞǪŔŠŢÚṼŴẊÝŽ")


def template(locale: str | None = None) -> Catalog:
    catalog = Catalog(locale, project="partyuno", fuzzy=False)
    for folder, method in SOURCES.items():
        options = {method[0]: {"silent": "false", "jsx": False}}
        for name, line, message, _, context in extract_from_dir(
            PROJECT / folder, [method], options, KEYWORDS
        ):
            # The server gives a page only the messages that are located in a script.
            catalog.add(message, locations=[(f"{folder}/{Path(name).as_posix()}", line)], context=context)
    return catalog


def pseudo() -> Catalog:
    catalog = template(PSEUDO_LOCALE)
    for message in catalog:
        if not isinstance(message.id, str):
            one, several = map(garbled, message.id)
            message.string = (one, *[several] * (catalog.num_plurals - 1))
        elif message.id:
            message.string = garbled(message.id)
    return catalog


def save(catalog: Catalog, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, include_lineno=False)


def garbled(english: str) -> str:
    """Still readable, with no plain letter left, and longer by way of doubled letters."""
    letters = sum(map(len, PLACEHOLDER.split(english)[::2]))
    parts, written, extra = PLACEHOLDER.split(english), 0, 0
    for place in range(0, len(parts), 2):
        stretched = ""
        for letter in parts[place].translate(_ACCENTED):
            written += 1
            repeats = ceil(written * PSEUDO_GROWTH) - extra if letter.isalpha() else 0
            stretched, extra = stretched + letter * (1 + repeats), extra + repeats
        parts[place] = stretched
    return "".join(parts) + "·" * (ceil(letters * PSEUDO_GROWTH) - extra)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("template", "pseudo"))
    parser.add_argument("file", type=Path)
    options = parser.parse_args()
    save(template() if options.what == "template" else pseudo(), options.file)
