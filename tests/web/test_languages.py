import pytest

from partyuno.web.languages import Languages
from partyuno.words.text import Plural, Text
from tests.support.server import Refused

CATALOG = r"""
msgid ""
msgstr "Language: pl\nContent-Type: text/plain; charset=utf-8\n"

#: partyuno/cards.py
msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"

#: static/js/phone/digital.js
msgid "Draw"
msgstr "Dobierz"

#: static/js/phone/digital.js
#, fuzzy
msgid "Pass"
msgstr "Pasek"

#: static/js/phone/digital.js
msgid "Catch"
msgstr ""
"""


@pytest.fixture
def languages(tmp_path):
    (tmp_path / "pl.po").write_text(CATALOG, encoding="utf-8")
    return Languages(tmp_path)


@pytest.mark.parametrize(
    ("wish", "tag"),
    [
        ("pl", "pl"),
        ("PL-pl,en;q=0.8", "pl"),
        ("en-US,pl;q=0.5", "en"),
        ("xx,pl;q=0.1", "pl"),
        ("pl;q=0", "en"),
        ("", "en"),
        ("\0;;q=", "en"),
    ],
)
def test_a_screen_gets_the_first_language_that_it_wants_and_we_have(languages, wish, tag):
    assert languages.chosen_by(wish).tag == tag


def test_a_catalog_brings_its_plurals_and_what_is_unsure_or_empty_stays_english(languages):
    texts = [*(Plural("{count} card", "{count} cards", n) for n in (1, 22, 12)), Text("Pass"), Text("Catch")]
    assert languages.chosen_by("pl").plain(texts) == ["1 karta", "22 karty", "12 kart", "Pass", "Catch"]


def test_a_page_gets_only_what_scripts_say(languages):
    assert languages.for_pages[languages.chosen_by("pl")].messages == {"Draw": ("Dobierz",)}


def test_screens_at_one_table_differ_in_their_words_and_in_nothing_else(pseudo_server):
    party = pseudo_server.party("Ann", "Bob", preset="drunk")
    english, other = party.phones[0], pseudo_server.connect(party.code, party.phones[0].key, lang="en-XA")
    party.host.do("start_round")
    views = [phone.sync() for phone in (english, other)]
    assert [view["feed"][0]["text"] for view in views] == ["Ann joined", "Ann ĵĵööíñééð"]
    for field in ("revision", "top", "color", "direction", "seats"):
        assert views[0][field] == views[1][field]
    refusals = [phone.submit(type="lock", on=True) for phone in (english, other)]
    assert [(each["reason"], each["message"].isascii()) for each in refusals] == [
        ("not_host", True),
        ("not_host", False),
    ]


def test_http_and_a_refused_connect_are_answered_in_the_language_asked_for(pseudo_server):
    answers = [
        pseudo_server.post("/api/parties/BBBBB/seats", {}, headers=headers).json()
        for headers in ({}, {"Accept-Language": "en-XA"})
    ]
    assert [(each["reason"], "Check the code" in each["message"]) for each in answers] == [
        ("unknown_party", True),
        ("unknown_party", False),
    ]
    with pytest.raises(Refused) as refused:
        pseudo_server.connect("BBBBB", lang="en-XA")
    assert refused.value.args[0]["message"] == answers[1]["message"]
