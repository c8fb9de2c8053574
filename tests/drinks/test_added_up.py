"""A flood of drinks is called as one for each player, and costs what its parts would."""

import pytest

from partyuno.drinking_rules import overlay
from partyuno.live.log import reopen

NAMES = [f"P{number}" for number in range(20)]
FLOOD = [{"when": "round_lost", "who": "everyone", "sips": 1, "text": "One for the road"}] * 50
MIXED = [
    {"when": "round_lost", "who": "everyone", "sips": 1},
    {"when": "round_lost", "who": "left", "sips": 2},
    {"when": "round_won", "who": "others", "shots": 1},
    {"when": "round_won", "who": "chosen", "sips": 3},
    {"when": "most_cards", "finish": True},
]


def after_a_round(evening, rules, pace):
    night = evening(*NAMES, table="moments", pace=pace, drinking_rules=rules)
    night.host.do("start_round")
    night.host.do("round_over", winner="s1", most_cards=["s2"])
    return night


def totals(night):
    return [
        [phone.view["you"].get(key, 0) for key in ("sips", "shots", "finishes")] for phone in night.phones
    ]


def test_fifty_rules_for_everyone_are_one_call_and_a_small_row(evening):
    night = after_a_round(evening, FLOOD, "as_written")
    *_, last = commits = list(night.store.commits(night.running.code))
    assert [line["text"] for line in night.tv.view["feed"] if "call" in line] == ["Everyone: 950 sips"]
    assert len(last.events) < 10_000
    assert reopen(commits)[1].drinks == night.party.drinks
    night.host.do("undo", report=night.party.revision)
    assert totals(night) == [[0, 0, 0]] * 20


@pytest.mark.parametrize("pace", ["as_written", "steady", "easy"])
def test_everyone_is_asked_for_what_the_drinks_would_come_to_apart(evening, monkeypatch, pace):
    together = after_a_round(evening, MIXED, pace)
    monkeypatch.setattr(overlay, "MOST_SHARES_APART", 1000)
    apart = after_a_round(evening, MIXED, pace)
    assert totals(together) == totals(apart)
    assert together.phones[0].view["picks"] == apart.phones[0].view["picks"] != []
    assert len(together.party.drinks.tabs["s5"].recent) == 2 < len(apart.party.drinks.tabs["s5"].recent)


def test_dares_with_no_room_on_stage_are_not_drawn(evening):
    night = after_a_round(evening, [{"when": "round_lost", "dare": True}] * 50, "steady")
    assert len(night.party.drinks.drawn["dares"]) == len(night.party.drinks.prompts) == 10


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(("card", "sips"), [("red-4", 3), ("blue-3", 8)])
def test_an_edit_ends_on_what_the_right_card_would_have_cost(evening, step, card, sips):
    any_card = {"when": "card_played", "who": "everyone", "sips": 1}
    rules = [any_card | {"card": "3", "sips": 5}, *[any_card] * 3][::step]
    night = evening(*NAMES, table="tracked", pace="as_written", drinking_rules=rules)
    night.host.do("start_round")
    night.host.do("flip", card="red-5")
    report = night.on_turn().do("play", card="red-3")["revision"]
    night.host.do("change_report", report=report, card=card)
    assert totals(night) == [[sips, 0, 0]] * 20
