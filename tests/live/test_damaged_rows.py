"""Damage to one party's rows keeps that party from opening, and harms no other."""

import sqlite3
from contextlib import closing

import pytest

from partyuno.live import parties
from partyuno.live.codes import hashed
from partyuno.live.log import reopen
from partyuno.live.running import Surroundings
from partyuno.live.store import FILE_NAME, Store
from partyuno.party.parsing.rule_sets import settings_from
from partyuno.stored import FORMAT
from partyuno.uno.chance import Chance
from tests.support.stored import FIXTURES, pinned, restored
from tests.support.table import refusal

SEEN_WITHOUT_A_CHECKSUM = [
    "at = 'yesterday'",
    "at = CAST(x'ff' AS TEXT)",
    "at = x'00'",
    "at = 9e999",
    "number = 'last'",
    "answer = substr(answer, 1, 9)",
    "answer = NULL",
]
SEEN_ONLY_WITH_ONE = [
    "at = at + 1",
    "events = replace(events, '-5', '-6')",
    "answer = replace(answer, '\"revision\":', '\"revision\":1')",
    "command = command || '0'",
    "format = 1",
    "checksum = NULL",
]
AS_FORMAT_1 = "UPDATE commits SET format = 1, checksum = NULL"


def run(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript(script)


def damage_the_last_row(night, damage):
    row = f"party = '{night.running.code}' AND command NOTNULL"
    run(night.folder, f"UPDATE commits SET {damage} WHERE {row}")


@pytest.fixture
def dealt(evening):
    night = evening("Ann", "Bob", house_rules={"hand_size": 10})
    night.host.submit(id="deal", type="start_round")
    return night


@pytest.mark.parametrize(
    ("earlier", "damage"),
    [
        *(("", damage) for damage in SEEN_WITHOUT_A_CHECKSUM + SEEN_ONLY_WITH_ONE),
        *((AS_FORMAT_1, damage) for damage in SEEN_WITHOUT_A_CHECKSUM),
    ],
)
def test_only_the_damaged_party_is_unreadable(dealt, earlier, damage):
    dealt.now += 60
    other, _ = dealt.parties.create(settings_from({}))
    run(dealt.folder, earlier)
    damage_the_last_row(dealt, damage)
    assert refusal(dealt.restart).reason == "unreadable_party"
    assert dealt.parties.find(other.code).party == other.party
    assert dealt.parties.latest(1) == [other.code]


@pytest.mark.parametrize(
    ("at", "rows"), [("'yesterday'", "number = 4"), ("'yesterday'", "true"), ("at - 1e8", "number = 4")]
)
def test_a_damaged_time_neither_stops_nor_hastens_expiry(dealt, at, rows):
    other, _ = dealt.parties.create(settings_from({}))
    run(dealt.folder, f"UPDATE commits SET at = {at} WHERE party = '{dealt.running.code}' AND {rows}")
    refusal(dealt.restart)
    for days, stored in ((0, True), (2, True), (27, True), (1, False)):
        dealt.now += days * parties.DAY
        dealt.parties.tidy()
        assert [dealt.store.has(code) for code in (dealt.running.code, other.code)] == [stored] * 2


def test_a_damaged_notice_of_expiry_is_given_again(dealt):
    dealt.running.audience.screens.clear()
    run(dealt.folder, f"INSERT INTO notices VALUES ('{dealt.running.code}', 'soon')")
    for days, stored in ((40, True), (1, False)):
        dealt.now += days * parties.DAY
        dealt.parties.tidy()
        assert dealt.store.has(dealt.running.code) == stored


def test_a_resend_whose_answer_was_damaged_while_the_party_ran_says_so(dealt):
    damage_the_last_row(dealt, "answer = substr(answer, 1, 9)")
    assert dealt.host.submit(id="deal", type="start_round")["reason"] == "unreadable_party"


def test_a_database_of_format_1_keeps_its_rows_and_checks_new_ones(tmp_path):
    party = pinned("party-1-digital.json")
    with restored(FIXTURES / "party-1-digital.sql", tmp_path) as store:
        old = list(store.commits(party["code"]))
        running = parties.Parties(Surroundings(store, lambda: 1_900_000_000, Chance)).find(party["code"])
        assert running.submit(hashed(party["host_key"]), {"id": "new", "type": "end_round"}).ok
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (FORMAT,)
        assert db.execute("SELECT format FROM commits WHERE checksum NOTNULL").fetchall() == [(FORMAT,)]
    with closing(Store(tmp_path)) as store:
        commits = list(store.commits(party["code"]))
    assert (commits[:-1], reopen(commits)[1]) == (old, running.party)
