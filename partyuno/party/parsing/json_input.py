"""Reads JSON as people really save it, and says where it is wrong."""

import json
import re
import unicodedata
from collections.abc import Collection
from typing import Any

from partyuno.party.state.names import tidied
from partyuno.uno.refusal import Refusal, quoted, suggestion
from partyuno.words.text import Text, Words

DEEPEST_NESTING = 16
_LONGEST_WORD = 1000  # Normalising a pile of accents takes time that grows with its square.

_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?'
_STRINGS_AND_BRACKETS = re.compile(rf"{_STRING}|[\[\]{{}}]", re.DOTALL)
_STRINGS_AND_SLIPS = re.compile(rf"({_STRING})|(true|false|null)|[\u00a0\u200b\ufeff]", re.I | re.DOTALL)

_CURLY_AT_AN_EDGE = re.compile(r"[{\[:,]\s*[“”‘’]|[“”‘’]\s*(?:[}\]:,]|$)|^\s*[“”‘’]")
# Python 3.13 points at a last comma, and earlier versions at the bracket after it.
_LAST_COMMA = re.compile(r",\s*[\]}]")


def bad(text: Text) -> Refusal:
    return Refusal("bad_input", text)


def bad_value(fault: Text, where: Text, value: object) -> Refusal:
    return bad(fault.fill(where=where, value=described(value)))


def read_json(data: bytes, most_bytes: int) -> object:
    if len(data) > most_bytes:
        raise too_big(most_bytes)
    text = _decoded(data)
    if not text.strip():
        raise bad(Text("It is empty. JSON was expected."))
    check_nesting(text)
    text = _STRINGS_AND_SLIPS.sub(lambda found: found[1] or (found[2] or " ").lower(), text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise bad(_where_it_breaks(error)) from None
    except ValueError:
        raise bad(Text("A number in it is far too long.")) from None


def too_big(most_bytes: int) -> Refusal:
    return Refusal("too_big", Text("That is too big. The limit is {size} KB.", size=most_bytes // 1024))


def check_nesting(text: str) -> None:
    if text.count("[") + text.count("{") <= DEEPEST_NESTING:
        return
    depth = 0
    for token in _STRINGS_AND_BRACKETS.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > DEEPEST_NESTING:
            why = Text("That is nested too deeply. The limit is {most} levels.", most=DEEPEST_NESTING)
            raise Refusal("too_deep", why)


def fields(value: object, known: Collection[str], where: Text, keep_null: bool = False) -> dict[str, Any]:
    """An object's fields under their proper keys. Null counts as absent, unless it is kept."""
    if not isinstance(value, dict):
        fault = Text("{where} should be an object, like {example}, not {value}.")
        raise bad_value(fault.fill(example="{…}"), where, value)
    found: dict[str, Any] = {}
    for typed, field in value.items():
        key = spelled(typed, known)
        if key is None:
            fault = Text("{where} has an unknown key {key}. {hint}")
            raise bad(fault.fill(where=where, key=quoted(typed), hint=suggestion(typed, known)))
        if key in found:
            raise bad(Text("{where} has the key “{key}” twice.", where=where, key=key))
        found[key] = field
    return {key: field for key, field in found.items() if keep_null or field is not None}


def word(value: object, known: Collection[str], where: Text) -> str:
    found = spelled(value, known) if isinstance(value, str) else None
    if found is None:
        fault = Text("{where} can't be {value}. {hint}")
        raise bad_value(fault.fill(hint=suggestion(value, known)), where, value)
    return found


def switch(value: object, where: Text) -> bool:
    if not isinstance(value, bool):
        raise bad_value(Text("{where} should be true or false, not {value}."), where, value)
    return value


def whole_number(value: object, low: int, high: int, where: Text) -> int:
    if type(value) is not int or not low <= value <= high:
        fault = Text("{where} should be a whole number from {low} to {high}, not {value}.")
        raise bad_value(fault.fill(low=low, high=high), where, value)
    return value


def items(value: object, where: Text) -> list[Any]:
    if not isinstance(value, list):
        raise bad_value(Text("{where} should be a list, like […], not {value}."), where, value)
    return value


def spelled(typed: str, known: Collection[str]) -> str | None:
    """The known word that this is, whatever its letter case and width, spaces and hyphens."""
    if typed in known:
        return typed
    bare = _bare(typed)
    return next((candidate for candidate in known if _bare(candidate) == bare), None)


def described(value: object) -> Words:
    if isinstance(value, str):
        return Text("the text {value}", value=quoted(value)) if value.strip().isdecimal() else quoted(value)
    if isinstance(value, dict | list):
        return Text("an object") if isinstance(value, dict) else Text("a list")
    return json.dumps(value)[:20]


def _bare(text: str) -> str:
    return re.sub(r"[\s_\u200b-]+", "", unicodedata.normalize("NFKC", text[:_LONGEST_WORD])).lower()


def _decoded(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise bad(Text("It isn't UTF-8 text. Save it as UTF-8, and try again.")) from None
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _where_it_breaks(error: json.JSONDecodeError) -> Text:
    if here := error.doc[error.pos : error.pos + 1]:
        character = quoted(here) if here.isprintable() else f"U+{ord(here):04X}"
        text = Text("Line {line}, column {column} is not valid JSON, at {character}: {fault}.")
        text = text.fill(character=character, fault=_advice(error.doc, error.pos))
    else:
        text = Text("Line {line}, column {column} is not valid JSON: {fault}.")
        text = text.fill(fault=Text("it ends too early"))
    return text.fill(line=error.lineno, column=error.colno)


def _advice(text: str, place: int) -> Text:
    here, before = text[place], text[:place]
    if here == "`":
        return Text("remove the ``` lines of Markdown around it")
    if here in "“”‘’'" or _CURLY_AT_AN_EDGE.search((before.rpartition("\n")[2] + here).rstrip()):
        return Text('use straight double quotes (")')
    if _LAST_COMMA.match(text, place) or _LAST_COMMA.match(text, len(before.rstrip()) - 1):
        return Text("remove the last comma")
    if here in "/#":
        return Text("JSON has no comments")
    if here == "\t":
        return Text("a text can't hold a tab")
    if here == "\n":
        return Text("a text runs over the end of its line. Keep it on one line, and close its quotes")
    return Text("check the quotes, commas and brackets there")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise bad(Text("The key {key} appears twice.", key=quoted(key)))
        found[key] = value
    return found


def read_text(value: object, longest: int, where: Text, spare: int = 0) -> str:
    """`spare` letters more are let through, for those that won't count."""
    if not isinstance(value, str):
        raise bad_value(Text("{where} should be text in quotes, not {value}."), where, value)
    if (text := tidied(value, longest + spare)) is None:
        raise bad(Text("{where} is too long. The limit is {longest} letters.", where=where, longest=longest))
    return text
