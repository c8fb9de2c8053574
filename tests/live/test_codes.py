import pytest

from partyuno.live import parties
from partyuno.live.codes import code_from, new_code
from partyuno.party.parsing.rule_sets import settings_from
from tests.support import server as test_server


@pytest.mark.parametrize("typed", ["bcd fg", " BCDFG\n", "bc-dfg"])
def test_a_code_works_however_it_is_typed(typed):
    assert code_from(typed) == "BCDFG"


def test_codes_have_no_look_alikes_and_spell_nothing_rude():
    codes = " ".join(new_code() for _ in range(20_000))
    assert not set(codes) & set("AEIOUYLQV0123456789")
    assert not [rude for rude in ("FCK", "SHT", "CNT", "KKK", "NGR", "WTF") if rude in codes]


@pytest.mark.parametrize(
    "typed",
    [
        "ＢＣＤＦＧ",
        "http://192.168.1.20:8000/BCDFG",
        " 192.168.1.20:8000/bcdfg/ ",
        "https://uno.example.com/tv/BCDFG?from=chat#top",
        "http://laptop.local:8000/join?code=BCDFG",
    ],
)
def test_a_link_or_full_width_letters_are_the_code(typed):
    assert code_from(typed) == "BCDFG"


def test_a_new_party_never_gets_a_code_that_is_taken(evening, monkeypatch):
    night = evening()
    monkeypatch.setattr(parties, "new_code", iter([night.running.code, "AAAAA"]).__next__)
    assert night.parties.create(settings_from({}))[0].code == "AAAAA"


def test_nor_does_a_party_that_a_test_server_adopts(server, evening, monkeypatch):
    night = evening()
    monkeypatch.setattr(test_server, "new_code", iter([server.party().code, "AAAAA"]).__next__)
    assert server.adopt(night.folder) == "AAAAA"
