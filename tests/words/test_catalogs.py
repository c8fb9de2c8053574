"""Every language has every message, and nothing else."""

import re
from itertools import product
from typing import get_args

import pytest

from partyuno.web.languages import CATALOGS, Languages
from partyuno.words.text import Listed, ListStyle
from tests.support.languages import TAGS, language, worded_in
from tools import messages
from tools.messages import forms

each_catalog = pytest.mark.parametrize("tag", TAGS[1:])


@pytest.fixture(scope="module")
def wanted():
    return messages.template()


def faults_in(catalog, wanted):
    yield from (f"stale: {each.id}" for each in catalog if each.id and not wanted.get(each.id, each.context))
    for message in filter(lambda each: each.id, wanted):
        found = catalog.get(message.id, message.context)
        if not found or found.id != message.id or found.fuzzy or not all(forms(found.string)):
            yield f"missing: {message.id}"
            continue
        if {name for name, _ in found.locations} != {name for name, _ in message.locations}:
            yield f"moved: {message.id}"
        needed, given = braces(forms(message.id)[-1]), [braces(form) for form in forms(found.string)]
        if len(given) > 1:  # "One" may go without its number.
            given[0] |= needed & {"{count}"}
        if given != [needed] * (catalog.num_plurals if message.pluralizable else 1):
            yield f"placeholders: {message.id}"


def braces(words):
    return set(re.findall(r"\{\w+\}|[{}]", words))


def test_the_ten_languages_are_offered_under_their_own_names():
    names = dict(Languages().choices)
    assert sorted(names.keys() - {messages.PSEUDO_TAG}) == sorted(TAGS)
    assert [names[tag] for tag in ("en", "de", "ja")] == ["English", "Deutsch", "日本語"]


@each_catalog
def test_nothing_is_missing_stale_or_mismatched(wanted, tag):
    faults = list(faults_in(messages.load(CATALOGS / f"{tag}.po"), wanted))
    assert faults == [], "Run `uv run python -m tools.messages`, and fill in what it adds."


def test_the_check_sees_each_kind_of_fault(wanted):
    catalog = messages.load(CATALOGS / "pl.po")
    catalog.delete("Undo")
    catalog.add("No longer said", "Już nie")
    catalog["Round {number}"].string = "Runda {numer}"
    catalog["{count} card"].string = ("karta", "karty", "{count} kart")
    catalog["Catch"].locations = []
    kinds = sorted(fault.partition(":")[0] for fault in faults_in(catalog, wanted))
    assert kinds == ["missing", "moved", "placeholders", "placeholders", "stale"]


def test_an_update_keeps_the_words_and_is_saved_the_same(wanted, tmp_path):
    messages.save(messages.updated(messages.load(shipped := CATALOGS / "pl.po"), wanted), tmp_path / "pl.po")
    assert [each.string for each in messages.load(tmp_path / "pl.po") if each.id] == [
        each.string for each in messages.load(shipped) if each.id
    ]


@each_catalog
def test_a_list_of_any_style_and_length_is_worded(tag):
    for style, length in product(get_args(ListStyle), range(6)):
        worded = language(tag).word(Listed("12345"[:length], style))
        assert re.sub(r"\D", "", worded) == "12345"[:length]


@pytest.mark.parametrize(
    ("tag", "captain"),
    [
        ("es", "capitán"),
        ("pt", "capitão"),
        ("fr", "capitaine"),
        ("de", "Käpt"),
        ("it", "capitano"),
        ("nl", "kapitein"),
        ("pl", "kapitan"),
        ("ja", "キャプテン"),
        ("zh", "船长"),
    ],
)
def test_a_table_with_two_languages_obeys_one_captain_rule(tag, captain):
    assert captain in worded_in(tag)("Call everyone “captain”")
