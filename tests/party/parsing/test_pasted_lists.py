"""Lists as hosts bring them from the web, and lines as earlier releases stored them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from partyuno.drinks.lines import PLACEHOLDERS, answers_in
from partyuno.party.parsing.lines import LINE_KINDS, read_line, read_lines
from partyuno.party.parsing.pasted_lists import MOST_ROWS, Destination, preview_csv, preview_text
from partyuno.uno.refusal import Refusal
from partyuno.words.language import ENGLISH
from partyuno.words.text import Text
from tests.support.table import refusal

NAMES = {name: name.title() for name in PLACEHOLDERS} | {"player": "Ann", "other": "Bob"}
DARES = ["Sing a line, then bow", "Wave at the nearest window", "Say “café” like a robot"]


def to(kind="dares", present=()):
    return Destination(kind, present, NAMES, "en")


def kept(preview):
    return [row.line for row in preview.rows if row.line]


def pair(line, language="en"):
    return read_line(line, "pairs", Text("It"), language)


@pytest.mark.parametrize(
    ("line", "stored"),
    [
        ("Cats/Dogs", "Cats / Dogs"),
        ("Cats or dogs?", "Cats / dogs"),
        ("Tea or coffee / A 50/50 bet", "Tea or coffee / A 50/50 bet"),
        ("Would you rather keep ten coins or try a 50/50 bet?", "keep ten coins / try a 50/50 bet"),
        ("Would you rather... be king of Spain, OR fly?", "be king of Spain / fly"),
        ("Would you rather sing / dance?", "sing / dance"),
        ("“Would you rather sing or dance?”", "sing / dance"),
        ("Würdest du lieber singen oder tanzen?", "singen / tanzen"),
        ("¿Preferirías cantar o bailar?", "cantar / bailar"),
        ("Tu préfères une montre en or ou un vélo ?", "une montre en or / un vélo"),
        ("Preferiresti cantare o ballare?", "cantare / ballare"),
        ("歌うこと、それとも踊ること、どっちがいい？", "歌うこと / 踊ること"),
        ("猫と犬、どっちが好き？", "猫 / 犬"),
        ("Zou je liever zingen of dansen?", "zingen / dansen"),
        ("Czy wolisz śpiewać czy tańczyć?", "śpiewać / tańczyć"),
        ("Você prefere o mar ou o campo?", "o mar / o campo"),
        ("你宁愿唱歌还是跳舞？", "唱歌 / 跳舞"),
    ],
)
def test_a_pair_splits_at_its_one_place_and_stays_so(line, stored):
    assert pair(line) == stored
    assert read_lines({"pairs": [stored]}).pairs == (stored,)
    assert " / ".join(answers_in(stored)) == stored


@pytest.mark.parametrize(
    "line",
    [
        "Would you rather sing or dance or hop?",
        "Would you rather sing or try a 50 / 50 bet?",
        "Tea or coffee/Milk",
        "Red / Green / Blue",
        "A 50/50 bet/Ten coins",
    ],
)
def test_a_pair_that_could_split_in_two_places_is_never_guessed(line):
    assert "more than one place" in refusal(pair, line).message


@pytest.mark.parametrize(
    "line",
    [
        "Would you rather listen to AC/DC?",
        "Would you rather have a dog and/or a cat",
        "Try a 50/50 bet",
        "King of Spain",
        "Cats / Cats",
        "Would you rather hop?",
    ],
)
def test_a_line_with_nowhere_to_split_is_no_pair(line):
    assert "needs two answers" in refusal(pair, line).message


def test_a_bare_or_is_that_of_the_hosts_language():
    assert pair("Zingen of dansen?", "nl") == "Zingen / dansen"


def test_names_are_stored_in_lower_case_and_shown_filled_in():
    [row] = preview_text(b"{ Player } waves at {OTHER} and {player 2}", to()).rows
    assert (row.line, row.shown) == (
        "{player} waves at {other} and {player2}",
        ["Ann waves at Bob and Player2"],
    )


def test_a_rule_set_keeps_what_an_earlier_release_took():
    lines = {
        "dares": ("Do a {silly} walk", "Smile :}"),
        "pairs": ("Would you rather sing or hop / Dance?", f"{'a' * 60} / {'b' * 59}"),
    }
    read = read_lines({kind: list(each) for kind, each in lines.items()})
    assert {"dares": read.dares, "pairs": read.pairs} == lines
    assert answers_in("Cats/Dogs") == answers_in("Cats ／ Dogs") == ["Cats", "Dogs"]


def test_every_unusable_line_is_marked_at_once():
    pasted = f"1. **Moo**\n\n???\n{'x' * 201}\nHug {{friend}}\nHug {{player\n1000) Moo\nBaa\n12\tTake 3 shots"
    preview = preview_text(pasted.encode() + b"\nCaf\xe9", to(present=["Baa"]))
    assert [ENGLISH.word(row.fault).partition(".")[0] for row in preview.rows if row.fault] == [
        "Line 3 has no words",
        "Line 4 is too long",
        "Line 5 has braces that aren't a name",
        "Line 6 has braces that aren't a name",
        "Line 7 repeats line 1",
        "Line 8 is in your list already",
        "Line 10 has letters that couldn't be read",
    ]
    assert (kept(preview), preview.room) == (["Moo", "Take 3 shots"], 999)


def test_an_endless_list_says_how_much_was_not_read():
    assert preview_text(b"Moo\n" * (MOST_ROWS + 7), to()).unread == 7


def test_a_kind_holds_a_thousand_lines():
    lines = [f"Hop {times} times" for times in range(1001)]
    assert len(read_lines({"dares": lines[:1000]}).dares) == 1000
    assert "line 1001 is one too many" in refusal(read_lines, {"dares": lines}).message
    assert "one too many" in refusal(read_lines, {"dares": "Moo\n" * 100_000}).message


def sheet(delimiter=",", heading=("id", "Dare", "Level")):
    rows = [heading, *((number, f'"{dare}"', "mild") for number, dare in enumerate(DARES))]
    return "".join(delimiter.join(map(str, row)) + "\r\n" for row in rows if row)


@pytest.mark.parametrize(
    ("file", "column"),
    [
        (sheet().encode("utf-8-sig"), "B"),
        (sheet(";").encode(), "B"),
        (sheet("\t").encode("utf-16"), "B"),
        (sheet(heading=()).encode(), "B"),
        (f"Our best dares\n\n{sheet()},,\n".encode(), "B"),
        ("\n".join(["Our list;", "Dare;Level", *(f"{dare};mild" for dare in DARES)]).encode(), "A"),
        ("\n".join(["Dares", *DARES]).encode(), "A"),
        ("\n".join(f'"{dare}"' for dare in DARES).encode(), "A"),
    ],
    ids=lambda _: "",
)
def test_a_csv_file_gives_the_column_that_has_the_lines(file, column):
    preview = preview_csv(file, to())
    assert (kept(preview), preview.column) == (DARES, column)


def test_the_host_can_take_another_column_or_keep_the_first_row():
    assert kept(preview_csv(sheet().encode(), to(), "C", has_heading=False)) == ["Level", "mild"]


def test_a_pair_may_stand_in_two_columns():
    preview = preview_csv(b"id,a,b\n1,Sing a song,Dance a jig\n2,Cats,Dogs", to("pairs"))
    assert (kept(preview), preview.column) == (["Sing a song / Dance a jig", "Cats / Dogs"], "B+C")


def test_a_file_that_is_no_text_says_what_to_do():
    assert "Save it as .txt or .csv" in refusal(preview_text, b"PK\3\4\24\0\0\0", to()).message


PIECES = [
    "Would you rather ",
    " or ",
    " / ",
    "/",
    "{player}",
    "{",
    "1. ",
    "- ",
    ",",
    '"',
    "\n",
    "a",
    "b",
    "\u200b",
]


@given(
    st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode) | st.binary(),
    st.sampled_from(list(LINE_KINDS)),
    st.sampled_from([preview_text, preview_csv]),
)
def test_whatever_a_preview_offers_is_stored_as_it_was_shown(data, kind, preview):
    try:
        offered = kept(preview(data, to(kind)))
    except Refusal:
        return
    assert list(getattr(read_lines({kind: offered}), kind)) == offered
