import re
from typing import get_args

from partyuno.uno.events import TableKind
from partyuno.uno.table_kinds import TABLES
from tests.support.docs import PROJECT

NAME = "|".join(TABLES)
TEST_BY_NAME = re.compile(rf"""(?:[!=]=+|\bcase|\bin) [(\[{{]?"(?:{NAME})"|"(?:{NAME})" [!=]=""")


def test_each_stored_kind_of_table_has_traits_of_its_own():
    traits = {(TABLES[kind].holds_cards, TABLES[kind].counts_cards) for kind in get_args(TableKind)}
    assert traits == {(True, True), (False, True), (False, False)}


def test_few_places_ask_for_a_tables_name_rather_than_its_traits():
    places = [
        f"{path.name}: {line.strip()}"
        for path in (*PROJECT.glob("partyuno/**/*.py"), *PROJECT.glob("static/js/**/*.js"))
        for line in path.read_text(encoding="utf-8").splitlines()
        if TEST_BY_NAME.search(line)
    ]
    assert 0 < len(places) <= 15, places
