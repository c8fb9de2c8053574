"""Whether a party has drinks is the host's one switch."""

import re

import pytest

from partyuno.live.log import reopen
from tests.support.stored import FIXTURES, pinned, restored

WORD_OF_DRINK = re.compile(r"drink|drunk|tipsy|sip|water|pace|beer|rum", re.IGNORECASE)
FAMILY = {"preset": "family"}


def words_in(value):
    if isinstance(value, dict):
        return [words for key, each in value.items() if key != "topic" for words in words_in(each)]
    if isinstance(value, list):
        return [words for each in value for words in words_in(each)]
    return [value] if isinstance(value, str) else []


def has_drinks(night):
    return night.tv.view["rules"]["drinks"]


@pytest.mark.parametrize(
    ("request_", "on"),
    [
        ({}, True),
        (FAMILY, False),
        (FAMILY | {"drinks": True}, True),
        ({"preset": "drunk", "drinks": False}, False),
    ],
)
def test_a_request_that_names_no_drinks_has_them_unless_it_is_family(evening, request_, on):
    night = evening("Ann", **request_)
    night.restart()
    assert has_drinks(night) == on


@pytest.mark.parametrize(
    ("before", "preset", "after"),
    [(True, "family", False), (False, "hits", True), (False, "party", False), (True, "party", True)],
)
def test_family_turns_it_off_a_game_of_only_drinks_turns_it_on_and_party_leaves_it(
    evening, before, preset, after
):
    night = evening("Ann", drinks=before)
    night.host.do("load_rules", rules={"preset": preset})
    assert has_drinks(night) == after


def test_the_rules_in_the_list_never_move_it(evening):
    night = evening("Ann")
    night.host.do("add_rule", rule={"when": "called_out", "draw": 1, "text": "Swore"})
    night.restart()
    assert has_drinks(night)


def test_a_party_that_was_stored_for_cards_only_opens_with_drinks_off(tmp_path):
    with restored(FIXTURES / "party-2-stakes-and-lines.sql", tmp_path) as store:
        _, party = reopen(store.commits(pinned("party-2-stakes-and-lines.json")["code"]))
    assert not party.settings.drinks


@pytest.mark.parametrize(
    "off", [{"type": "load_rules", "rules": FAMILY}, {"type": "change_settings", "drinks": False}]
)
@pytest.mark.parametrize("round_is_over", [False, True])
def test_once_it_is_off_no_guests_screen_has_a_word_of_drink(evening, off, round_is_over):
    night = evening("Ann", "Bob", table="moments", preset="drunk")
    night.host.do("start_round")
    for _ in range(3):
        night.phones[0].do("report", moment="uno_missed", again=True)
    if round_is_over:
        night.host.do("round_over", winner="s1", most_cards=["s2"])
    night.host.do(**off)
    night.host.do("add_rule", rule={"when": "jumped_in", "sips": 1})
    night.host.do("change_settings", pace="easy")
    for screen in (night.tv, *night.phones):
        assert not [words for words in words_in(screen.view) if WORD_OF_DRINK.search(words)]
        assert not any(seat.get("on_water") for seat in screen.view["seats"])


def test_switching_it_off_lifts_made_rules_and_calls_no_drink_that_was_at_stake(set_off):
    night = set_off(
        {"sips": 1, "makes_rule": True},
        {"who": "chosen", "sips": 1},
        {"who": "voted", "sips": 1, "question": True},
    )
    night.phones[0].do("make_rule", prompt=1, text="Finish your rum")
    night.wait(5)
    night.host.do("change_settings", drinks=False)
    assert not [words for words in words_in(night.phones[0].view) if re.search(r"\b(sip|rum)\b", words)]
    for phone in night.phones:
        phone.do("vote", prompt=3, target="s2")
    assert (night.tv.view["rules"]["made"], [phone.view["you"]["sips"] for phone in night.phones]) == (
        [],
        [0] * 3,
    )


def test_a_change_of_game_says_only_its_name(evening):
    night = evening("Ann", preset="drunk")
    revision = night.host.do("load_rules", rules={"preset": "party"})["revision"]
    assert [line["text"] for line in night.tv.view["feed"] if line["revision"] == revision] == [
        "The game is now: Party"
    ]


def test_a_switch_does_not_store_a_partys_lines_again(evening):
    night = evening("Ann", lines={"dares": ["Moo"]})
    night.host.do("change_settings", reactions=False)
    night.restart()
    assert sum(b"Moo" in commit.events for commit in night.store.commits(night.running.code)) == 1
    assert night.party.settings.rule_set.lines.dares == ("Moo",)


def test_a_drink_that_waited_as_drinks_went_off_does_not_come_back_with_them(set_off):
    night = set_off({"sips": 1})
    assert "drink" in night.phones[0].view["you"]
    for drinks in (False, True):
        night.host.do("change_settings", drinks=drinks)
        assert "drink" not in night.phones[0].view["you"]


def test_a_guests_line_that_has_been_used_does_not_wait_for_approval(set_off):
    night = set_off(
        {"dare": True}, before=lambda night: night.phones[1].do("write_line", deck="dares", text="Bark")
    )
    night.host.do("change_settings", drinks=False)
    assert [line["waits"] for line in night.host.view["host"]["written"]] == [False]
