import pytest

from partyuno.words.encoded_once import EncodedOnce
from partyuno.words.language import ENGLISH, Language
from partyuno.words.text import Listed, Plural, Sense, Text, key_of

POLISH = Language(
    "pl",
    "pl",
    {
        "{count} card": ("{count} karta", "{count} karty", "{count} kart"),
        "{name} holds {cards}": ("{cards} ma {name}",),
        "Draw": ("Dobierz",),
        key_of("Draw", "house rule"): ("Dobieranie",),
    },
    lambda count: 0 if count == 1 else 1 if count < 5 else 2,
)


def cards(count):
    return Plural("{count} card", "{count} cards", count)


@pytest.mark.parametrize(
    ("text", "english", "polish"),
    [
        (cards(1), "1 card", "1 karta"),
        (cards(3), "3 cards", "3 karty"),
        (Text("{name} holds {cards}", cards=cards(7)).fill(name="Ann"), "Ann holds 7 cards", "7 kart ma Ann"),
        (Listed(["Ann", "Bob", cards(1)]), "Ann, Bob and 1 card", "Ann, Bob i 1 karta"),
        (Listed(["Ann", "Bob"], "or"), "Ann or Bob", "Ann lub Bob"),
        (Listed([Text("Draw"), Sense("house rule", "Draw")], "dots"), "Draw · Draw", "Dobierz · Dobieranie"),
        (Text("{size} ml", size=22.5), "22.5 ml", "22,5 ml"),
    ],
)
def test_one_text_is_worded_in_each_language(text, english, polish):
    assert (ENGLISH.word(text), POLISH.word(text), ENGLISH.word(text)) == (english, polish, english)


@pytest.mark.parametrize("typed", ["Draw", "{name}", "{0}", "{", "%s"])
def test_what_someone_typed_is_neither_translated_nor_filled_in(typed):
    assert POLISH.word(Text("{name} holds {cards}", name=typed, cards=cards(1))) == f"1 karta ma {typed}"
    assert POLISH.word(Listed([typed, typed, typed])) == f"{typed}, {typed} i {typed}"


@pytest.mark.parametrize("forms", [["{liczba}"] * 2, ["{"] * 2, ["{0}"] * 2, ["{count.x}"] * 2, ["one form"]])
def test_a_translation_that_cant_be_filled_in_falls_back_to_english(forms):
    assert Language("pl", "pl", {"{count} card": forms}, lambda _: 1).word(cards(2)) == "2 cards"


def test_english_that_cant_be_filled_in_is_logged_and_shown_as_it_is(caplog):
    assert ENGLISH.encode({"text": Text("{nmae} left", name="Ann")}) == b'{"text":"{nmae} left"}'
    assert "nmae" in caplog.text


def test_filling_in_leaves_the_declared_text_alone():
    declared = Text("{name} left")
    assert [ENGLISH.word(declared.fill(name=name)) for name in ("Ann", "Bob")] == ["Ann left", "Bob left"]


def test_a_text_cant_slip_into_an_f_string():
    with pytest.raises(TypeError, match="no words yet"):
        f"{cards(1)}"


def test_a_part_that_is_encoded_once_reads_as_its_content_in_each_language():
    view = {"held": EncodedOnce([cards(2)])}
    assert [each.plain(view)["held"] for each in (ENGLISH, POLISH, ENGLISH)] == [
        ["2 cards"],
        ["2 karty"],
        ["2 cards"],
    ]
