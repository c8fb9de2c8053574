import pytest

from partyuno.party.views.explain import explain
from partyuno.words.language import ENGLISH
from tests.support.table import real, refusal

SWORE, PHONE = (
    {"when": "called_out", "sips": sips, "text": text} for sips, text in ((1, "Swore"), (3, "Phone"))
)


def listed(table):
    return table.host.view["host"]["settings"]["rules"]["drinking_rules"]


def test_two_switches_sent_from_one_view_both_count():
    table = real()
    for rule in table.host.view["host"]["drinking_rules"][:2]:
        table.host.change_rule(rule_id=rule["id"], on=False)
    assert [rule.get("on", True) for rule in listed(table)] == [False, False, True, True, True, True]


def test_a_call_out_tapped_as_another_rule_is_deleted_fires_its_own_rule_or_none():
    table = real("moments", drinking_rules=[SWORE, PHONE])
    swore, phone = (button["rule_id"] for button in table.view()["rules"]["buttons"])
    table.host.remove_rule(rule_id=swore)
    assert refusal(table.ann.report, moment="called_out", rule_id=swore).reason == "unknown_rule"
    table.ann.report(moment="called_out", rule_id=phone)
    assert (table.sips, refusal(table.host.change_rule, rule_id=swore, on=True).reason) == (
        {"ann": 3},
        "unknown_rule",
    )


def test_a_rule_that_is_added_twice_is_there_once_and_a_senseless_one_changes_nothing():
    table = real(drinking_rules=[])
    for _ in range(2):
        table.host.add_rule(rule=SWORE)
    assert (
        "is a vote, so it needs one question"
        in refusal(table.host.add_rule, rule={"when": "no_match", "who": "voted", "sips": 1}).message
    )
    assert [rule["text"] for rule in listed(table)] == ["Swore"]


def test_several_rules_that_change_at_once_are_named():
    table = real(drinking_rules=[{"when": "no_match", "sips": 1}])
    table.host.change_settings(drinking_rules=[SWORE, PHONE])
    assert table.feed[-1] == "Drinking rules on, from now: Swore and Phone. Off: No card"


def test_a_rule_that_cant_fire_here_is_not_shown_as_in_force():
    table = real("moments", drinking_rules=[{"when": "card_played", "card": "red", "sips": 1}, SWORE])
    assert [rule["label"] for rule in table.view()["rules"]["drinking"]] == ["Swore"]


def test_a_new_night_keeps_seats_rules_and_own_choices_but_no_wins_or_sips_and_refills_nothing(evening):
    night = evening("Ann", "Bob", table="moments", preset="drunk")
    ann, bob = night.phones
    bob.do("set_own_pace", pace="no_alcohol")
    night.host.do("start_round")
    for _ in range(3):
        ann.do("report", moment="uno_missed", again=True)
    ann.do("round_over", winner="s1")
    night.host.do("end_night")
    revisions = [night.host.do("new_night")["revision"] for _ in range(2)]
    night.restart()
    view = ann.view
    assert (revisions[0] == revisions[1], view["phase"], view["round"], view["rules"]["name"]) == (
        True,
        "lobby",
        0,
        "Drunk",
    )
    assert [(seat["name"], seat["wins"]) for seat in view["seats"]] == [("Ann", 0), ("Bob", 0)]
    assert (view["you"]["sips"], "drink" in view["you"], bob.view["you"]["own_pace"]) == (
        0,
        False,
        "no_alcohol",
    )
    night.host.do("start_round")
    ann.do("report", moment="uno_missed")
    assert ann.view["you"]["drink"]["amount"] == "Water"


@pytest.mark.parametrize(
    ("rule", "told"),
    [
        ({"who": "slowest", "card": "6"}, "When someone plays a 6, the slowest to tap is named."),
        ({"makes_rule": True, "card": "wild"}, "When someone plays a Wild, that player makes a rule."),
    ],
)
def test_with_drinks_off_a_new_party_moment_is_announced_with_no_price(rule, told):
    table = real()
    table.host.change_settings(drinks=False)
    table.host.add_rule(rule={"when": "card_played", "sips": 1} | rule)
    assert table.feed[-1] == f"From now: {told}"


def test_editing_a_rules_trigger_tells_of_the_rule_that_went():
    table = real(drinking_rules=[{"when": "no_match", "sips": 1}])
    table.host.change_rule(rule_id=0, rule={"when": "uno_called", "sips": 1})
    assert table.feed[-1] == "Off: No card. From now: When someone calls UNO, that player drinks 1 sip."


def test_a_house_rule_for_the_next_round_is_listed_until_then_and_the_deal_shows_it():
    table = real(preset="classic", jump_in=True)
    table.host.change_settings(house_rules={"jump_in": False})
    [*_, house_rules] = (answer for answer in ENGLISH.plain(explain(table.party, "ann")) if "free" in answer)
    assert house_rules["lines"][-1] == "Next round: Jump-in: off"
    table.host.end_round()
    table.host.start_round()
    assert table.view()["feed"][-1]["detail"] == "New this round: Jump-in: off"


def test_a_host_need_be_asked_about_age_only_once_a_night():
    table = real(preset="classic")
    had_drinks = [table.host.view["host"]["had_drinks"]]
    for step, fields in (
        ("add_rule", {"rule": SWORE}),
        ("change_settings", {"drinks": False}),
        ("new_night", {}),
    ):
        getattr(table.host, step)(**fields)
        had_drinks.append(table.host.view["host"]["had_drinks"])
    assert had_drinks == [False, True, True, False]
