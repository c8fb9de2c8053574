"""Words a `Text`, as late as possible: when a view or a refusal is encoded for one screen."""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import Any

import msgspec
from babel.lists import format_list
from babel.numbers import format_decimal

from partyuno.words.encoded_once import EncodedOnce
from partyuno.words.text import Listed, Parameter, Plural, Text

Translations = Mapping[str, Sequence[str]]  # By a text's key: its one form, or its plural forms.

logger = logging.getLogger(__name__)


class Language:
    def __init__(
        self, tag: str, locale: str, translations: Translations, plural_form: Callable[[int], int]
    ) -> None:
        self.tag = tag
        self.plural_form = plural_form
        self._locale = locale
        self._translations = translations
        self.encode = msgspec.json.Encoder(enc_hook=self._encodable).encode

    def word(self, text: Text) -> str:
        if (words := text.worded.get(self)) is None:
            words = text.worded[self] = self._compose(text)
        return words

    def plain(self, value: object) -> Any:
        """As `encode` would have it, but as lists and dictionaries."""
        return msgspec.json.decode(self.encode(value))

    def _encodable(self, value: Text | EncodedOnce[object]) -> str | msgspec.Raw:
        return value.worded.get(self) or self._first_wording(value)

    def _first_wording(self, value: Text | EncodedOnce[object]) -> str | msgspec.Raw:
        if isinstance(value, Text):
            return self.word(value)
        encoded = value.worded[self] = msgspec.Raw(self.encode(value.content))
        return encoded

    def _compose(self, text: Text) -> str:
        parameters = {name: self._parameter(value) for name, value in text.parameters.items()}
        if isinstance(text, Listed):
            items = list(parameters.values())
            if text.style == "dots" or len(items) < 2:
                return " · ".join(items)
            if text.style == "unit":  # Babel's own patterns for this lack parts, in German among others.
                return reduce(
                    lambda list, item: self.word(Text("{list}, {item}", list=list, item=item)), items
                )
            return format_list(items, text.style, self._locale)
        # A bad message must not cost a party its views, so it falls back to English, and then to itself.
        if forms := self._translations.get(text.key):
            try:
                return forms[self.plural_form(text.count) if isinstance(text, Plural) else 0].format_map(
                    parameters
                )
            except (LookupError, ValueError, AttributeError, TypeError):
                logger.warning("The %s for “%s” can't be filled in", self.tag, text.message)
        english = text.several if isinstance(text, Plural) and text.count != 1 else text.message
        try:
            return english.format_map(parameters)
        except (LookupError, ValueError):
            logger.exception("“%s” can't be filled in", english)
            return english

    def _parameter(self, value: Parameter) -> str:
        if isinstance(value, Text):
            return self.word(value)
        return format_decimal(value, locale=self._locale) if isinstance(value, float) else str(value)


# The messages are British English, whose lists have no comma before "and".
ENGLISH = Language("en", "en_GB", {}, lambda count: int(count != 1))
