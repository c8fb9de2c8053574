"""Rules that don't fit the pace rest for a round, and the table is told at the deal."""

import pytest

from partyuno.drinks.events import Rest, RoundPlanned
from tests.support.table import deal

LOST_TURN, NO_CARD, SAME_CARD = 1, 2, 4  # Their ids in `drunk`.


@pytest.fixture
def table(evening):
    def start(*names, **settings):
        night = evening(*names or ("Ann", "Bob", "Cy"), **{"table": "moments", "preset": "drunk"} | settings)
        night.host.do("start_round")
        return night

    return start


def happens(night, times=1, **report):
    """To each player in turn. Returns how many sips it cost the table."""
    before = sum(phone.view["you"]["sips"] for phone in night.phones)
    for number in range(times):
        player = night.phones[number % len(night.phones)].seat
        kind = {"type": "spot", "hit": True} if "card" in report else {"type": "report"}
        night.host.do(**kind, **report, player=player, again=True)
    return sum(phone.view["you"]["sips"] for phone in night.phones) - before


def next_round(night, minutes=10, break_minutes=2):
    night.wait(minutes * 60, step=5)
    night.host.do("end_round")
    night.now += break_minutes * 60
    night.host.do("start_round")


def resting(night):
    return night.tv.view["rules"]["resting"]


def prices(night):
    return {rule["label"]: rule["price"] for rule in night.tv.view["rules"]["drinking"]}


def keys(night):
    return [key["label"] for key in night.tv.view["rules"]["pad"]]


def with_no_card_resting(table):
    happens(night := table(), 45, moment="no_match")
    happens(night, 2, moment="identical_played")
    assert resting(night) is None
    next_round(night)
    return night


def test_the_commonest_rule_rests_from_the_next_deal_and_leaves_every_screen(table):
    night = with_no_card_resting(table)
    assert resting(night) == "Resting: No card"
    assert "No card" not in [*prices(night), *keys(night)]
    assert (happens(night, moment="no_match"), happens(night, moment="identical_played")) == (0, 3)


def test_a_rule_that_fits_never_rests(table):
    night = table()
    for _ in range(4):
        assert happens(night, 9, moment="no_match") == 9
        next_round(night)
        assert resting(night) is None


def test_a_rule_comes_back_when_there_is_room(table):
    happens(night := table(), 24, moment="no_match")
    next_round(night, break_minutes=0)
    assert resting(night) == "Resting: No card"
    next_round(night, break_minutes=30)
    assert (resting(night), happens(night, moment="no_match")) == (None, 1)


def test_a_rule_that_nobody_could_report_while_it_rested_is_not_taken_for_rare(table):
    night = with_no_card_resting(table)
    for _ in range(4):
        next_round(night)
        assert resting(night) == "Resting: No card"


def test_a_rule_of_several_sips_costs_fewer_before_it_rests_and_is_listed_so(table):
    rules = [{"when": "no_match", "sips": 4, "text": "Four!"}, {"when": "uno_missed", "sips": 4}]
    happens(night := table(drinking_rules=rules), 9, moment="no_match")
    next_round(night)
    assert (resting(night), prices(night)) == (None, {"No card": "1 sip", "Missed UNO": "4 sips"})
    assert night.host.view["host"]["drinking_rules"][0]["held_back"] == "Cheaper this round"
    assert (happens(night, moment="no_match"), night.tv.view["feed"][-1]["callout"]["words"]) == (1, "")


@pytest.mark.parametrize(
    ("names", "rests", "fired"),
    [("Ann Bob Cy", "Resting: +2", [1, 0, 1]), ("Ann Bob", "Resting: Skip, +2", [0, 0, 1])],
)
def test_a_rule_rests_for_some_cards_alone_but_never_for_a_draw_four_or_with_three_a_skip(
    table, names, rests, fired
):
    night = table(*names.split())
    for card, times in (("skip", 40), ("draw2", 30), ("wild-draw4", 20)):
        happens(night, times, card=card)
    next_round(night, break_minutes=60)
    assert resting(night) == rests
    assert [happens(night, card=card) for card in ("skip", "draw2", "wild-draw4")] == fired


def test_a_stack_of_four_cards_fires_a_rule_that_rests_for_draw_twos(table):
    night = table(table="tracked", house_rules={"stacking": "same", "hand_size": 10})
    ann, bob, cy = night.phones
    night.host.do("flip", card="red-5")
    for _ in range(30):
        night.now += 20
        player = night.tv.view["turn"]
        night.host.do("correct", target=player, count=10, again=True)
        night.host.do("play", card="red-draw2", player=player, again=True)
        night.host.do("draw", count=2, player=night.tv.view["turn"], again=True)
    next_round(night, minutes=0)
    assert "+2" in resting(night)
    night.host.do("flip", card="red-5")
    night.host.do("correct", turn=ann.seat)
    before = cy.view["you"]["sips"]
    ann.do("play", card="red-draw2")
    bob.do("play", card="blue-draw2")
    cy.do("draw", count=4)
    assert cy.view["you"]["sips"] == before + 1


def test_a_key_that_names_no_card_counts_as_a_skip_and_gives_way_to_keys_that_do(table):
    for names, rests in (("Ann Bob Cy", None), ("Ann Bob", "Resting: Skip")):
        happens(night := table(*names.split()), 60, moment="turn_lost")
        next_round(night)
        assert resting(night) == rests
    assert {"+2", "+4"} < set(keys(night))
    assert not [key for key in keys(night) if "Skip" in key]


@pytest.mark.parametrize(
    "rule",
    [
        {"when": "uno_missed", "sips": 2},
        {"when": "challenge_lost", "sips": 2},
        {"when": "jumped_in", "finish": True},
        {"when": "jumped_in", "who": "chosen", "sips": 2},
        {"when": "jumped_in", "who": "slowest", "sips": 2},
    ],
)
def test_big_moments_and_party_moments_never_rest_or_cost_less(table, rule):
    night = table(
        drinking_rules=[rule, {"when": "rules_asked", "sips": 2}, {"when": "called_out", "sips": 2}]
    )
    listed = prices(night)
    for moment in (rule["when"], "rules_asked", "called_out"):
        happens(night, 40, moment=moment)
    next_round(night)
    assert (resting(night), prices(night)) == (None, listed)


def test_the_last_drinking_rule_that_is_left_never_rests(table):
    night = table(drinking_rules=[{"when": when, "sips": 1} for when in ("no_match", "uno_called")])
    happens(night, 60, moment="no_match")
    happens(night, 50, moment="uno_called")
    next_round(night)
    assert (resting(night), prices(night)) == ("Resting: No card", {"Called UNO": "1 sip"})


def test_the_host_wakes_a_rule_for_the_rest_of_the_night_and_the_cap_still_holds(table):
    night = with_no_card_resting(table)
    for _ in range(2):
        night.host.do("wake_rule", rule_id=NO_CARD)
    assert [line["text"] for line in night.tv.view["feed"]].count("Awake all night: No card") == 1
    assert 0 < happens(night, 45, moment="no_match") <= 3 * 8
    next_round(night)
    night.restart()
    assert "No card" in prices(night)
    night.host.do("wake_rule", rule_id=NO_CARD, on=False)
    assert "No card" in prices(night)
    next_round(night)
    assert "No card" not in prices(night)


def test_a_rule_that_the_host_edits_fires_as_edited(table):
    night = with_no_card_resting(table)
    night.host.do("change_rule", rule_id=LOST_TURN, rule={"when": "turn_lost", "sips": 2})
    assert resting(night) == "Resting: No card"
    night.host.do("change_rule", rule_id=NO_CARD, rule={"when": "no_match", "sips": 2})
    assert (resting(night), happens(night, moment="no_match")) == (None, 2)


def test_as_written_nothing_rests(table):
    night = with_no_card_resting(table)
    night.host.do("change_settings", pace="as_written")
    assert (resting(night), happens(night, 50, moment="no_match")) == (None, 50)
    next_round(night)
    assert happens(night, 50, moment="no_match") == 50


def test_undoing_a_deal_brings_back_the_last_rounds_rules_and_a_new_night_plays_them_all(table):
    night = with_no_card_resting(table)
    for _ in range(2):
        night.host.do("undo", report=night.host.view["reports"][0]["number"])
    assert (night.tv.view["round"], night.tv.view["phase"], resting(night)) == (1, "playing", None)
    next_round(night, minutes=0)
    assert resting(night) == "Resting: No card"
    night.host.do("new_night")
    night.host.do("start_round")
    assert resting(night) is None


def test_a_resting_rule_does_not_fire_for_the_card_that_wins_the_round():
    table = deal(ann="red-5", bob="blue-1", preset="drunk")
    table.host.change_settings(pace="steady")
    table.party.drinks.set_plan(1, RoundPlanned((Rest(SAME_CARD),)))
    table.ann.play("red-5")
    assert table.sips == {"bob": 3}


@pytest.mark.parametrize(
    ("settings", "first"),
    [
        ({"preset": "drunk"}, "No card"),
        ({"preset": "drunk", "pace": "as_written"}, None),
        ({"preset": "drunk", "drinks": False}, None),
        ({"preset": "light"}, None),
        ({"preset": "party"}, None),
    ],
)
def test_the_lobby_says_that_rules_will_rest_and_which_is_likely_to_go_first(evening, settings, first):
    warning = first and f"To keep the pace, some rules will rest after round 1. Likely first: {first}"
    assert resting(evening("Ann", "Bob", "Cy", "Dee", **settings)) == warning
