"""The languages that have a catalog, read once at start-up, and which of them a screen wants."""

import gettext
from pathlib import Path

from babel.messages.pofile import read_po
from msgspec import Struct
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from partyuno.words.language import ENGLISH, Language
from partyuno.words.text import key_of

CATALOGS = Path(__file__).resolve().parent.parent / "locale"
LONGEST_WISH = 200

# Above 100, a plural depends only on the last two digits.
_COUNTS_TABLED = 200


class PageLanguage(Struct):
    """What a page's scripts need of one language."""

    tag: str
    messages: dict[str, tuple[str, ...]]
    plural_forms: list[int]  # Which form goes with each count.


class Languages:
    def __init__(self, folder: Path = CATALOGS) -> None:
        self._by_tag: dict[str, Language] = {}
        self.for_pages: dict[Language, PageLanguage] = {}
        self._add(ENGLISH, {})
        for path in sorted(folder.glob("*.po")):
            self._add(*_read(path))

    def chosen_by(self, wish: str) -> Language:
        """`wish` is a language's tag, or a whole Accept-Language header."""
        wanted = parse_accept_header(wish[:LONGEST_WISH], LanguageAccept)
        # Not `best_match`, which prefers an exact second choice to a first choice from another region.
        tags = (each for tag, quality in wanted if quality for each in (tag, tag.partition("-")[0]))
        return next((self._by_tag[tag] for tag in map(str.lower, tags) if tag in self._by_tag), ENGLISH)

    def _add(self, language: Language, for_scripts: dict[str, tuple[str, ...]]) -> None:
        self._by_tag[language.tag.lower()] = language
        plural_forms = [language.plural_form(count) for count in range(_COUNTS_TABLED)]
        self.for_pages[language] = PageLanguage(language.tag, for_scripts, plural_forms)


def _read(path: Path) -> tuple[Language, dict[str, tuple[str, ...]]]:
    with path.open("rb") as file:
        catalog = read_po(file)
    translations, for_scripts = {}, {}
    for message in catalog:
        forms = (message.string,) if isinstance(message.string, str) else tuple(message.string or ())
        if message.id and forms and all(forms) and not message.fuzzy:
            key = key_of(message.id if isinstance(message.id, str) else message.id[0], message.context)
            translations[key] = forms
            if any(source.endswith(".js") for source, _ in message.locations):
                for_scripts[key] = forms
    locale = str(catalog.locale or "en_GB")
    return Language(path.stem, locale, translations, gettext.c2py(catalog.plural_expr)), for_scripts
