"""Our two tones, a rule set's own lines, and those that guests write."""

import pytest

from partyuno.drinks.lines import OUR_LINES, answers_in
from partyuno.party.parsing.lines import read_lines

DARE = {"when": "rules_asked", "dare": True}


def dares_drawn(night, count):
    drawn = []
    for _ in range(count):
        night.phones[0].do("ask_rules")
        drawn.append(night.tv.view["stage"]["words"])
        night.host.do("skip_prompt", prompt=night.tv.view["stage"]["number"])
    return drawn


def test_each_tone_is_large_enough_and_shares_no_line_with_the_other():
    for tone, fewest in (("bold", (60, 30, 20, 30)), ("mild", (60, 30, 20, 30))):
        assert all(len(deck) >= least for deck, least in zip(OUR_LINES[tone].values(), fewest, strict=True))
        assert {len(answers_in(pair)) for pair in OUR_LINES[tone]["pairs"]} == {2}
    assert not [
        line for deck, lines in OUR_LINES["bold"].items() for line in lines if line in OUR_LINES["mild"][deck]
    ]


@pytest.mark.parametrize(("settings", "tone"), [({}, "mild"), ({"tone": "Bold"}, "bold")])
def test_a_party_draws_from_its_tone_alone(evening, settings, tone):
    night = evening("Ann", "Bob", drinking_rules=[DARE], **settings)
    assert len(set(dares_drawn(night, 20)) & OUR_LINES[tone]["dares"].keys()) == 20


def test_the_guests_lines_come_first_then_the_sets_and_then_ours(evening):
    night = evening("Ann", "Bob", drinking_rules=[DARE], lines={"dares": "Moo\nBaa"})
    night.phones[1].do("write_line", deck="dares", text="<b>Quack</b>")
    first, *own, ours = dares_drawn(night, 4)
    assert (first, sorted(own), ours in OUR_LINES["mild"]["dares"]) == ("<b>Quack</b>", ["Baa", "Moo"], True)


def test_a_set_can_replace_ours_even_with_fewer_rules_than_are_offered(evening):
    lines = {"dares": ["Moo", "Baa"], "rules": ["No hats"], "replace": True}
    night = evening("Ann", "Bob", drinking_rules=[DARE], lines=lines)
    assert sorted(dares_drawn(night, 6)) == ["Baa"] * 3 + ["Moo"] * 3
    night.host.do("change_settings", drinking_rules=[{"when": "rules_asked", "makes_rule": True, "draw": 1}])
    night.phones[0].do("ask_rules")
    assert night.phones[0].view["questions"][0]["offers"] == ["No hats"]


def test_only_its_writer_and_the_hosts_see_a_guests_line_and_a_host_can_remove_it(evening):
    night = evening("Ann", "Bob", drinking_rules=[DARE])
    ann, bob = night.phones
    shown = ann.shown, night.tv.shown
    for text in ("Moo", "Quack", "Quack"):
        bob.do("write_line", deck="dares", text=text)
    assert ((ann.shown, night.tv.shown), bob.view["you"]["written"]) == (
        shown,
        {"dares": {"text": "Quack", "waits": False}},
    )
    night.restart()
    assert [(line["name"], line["text"]) for line in night.host.view["host"]["written"]] == [("Bob", "Quack")]
    assert ann.submit(type="write_line", deck="dares", target=bob.seat)["reason"] == "not_host"
    night.host.do("write_line", deck="dares", target=bob.seat)
    assert ("written" in bob.view["you"], "Quack" in dares_drawn(night, 3)) == (False, False)


def test_a_paste_reads_like_a_clean_list():
    pasted = "\ufeff1. Moo\r\n\r\n  2) Baa  \r\n• Moo\n- Quack, quack\n\xa0\n3 times: hop\n"
    assert read_lines({"dares": pasted}).dares == ("Moo", "Baa", "Quack, quack", "3 times: hop")
    assert read_lines({"pairs": "Cats/Dogs\nねこ／いぬ"}).pairs == ("Cats / Dogs", "ねこ / いぬ")


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ({"dares": "Moo\n\n" + "x" * 201}, "Dares, line 3 is too long"),
        ({"rules": ["No hats", "x" * 61]}, "Rules to make, line 2 is too long"),
        ({"questions": "Who?\n???"}, "Questions, line 2 has no words"),
        ({"dares": ["Moo", 7]}, "Dares, line 2 should be text"),
        ({"dares": "Caf\ufffd"}, "Dares, line 1 has letters that couldn't be read"),
        ({"pairs": "Cats / Dogs\nCats or dogs"}, "line 2 needs two answers"),
        ({"truths": []}, "truths"),
    ],
)
def test_a_bad_line_is_named_and_changes_nothing(evening, lines, fault):
    night = evening("Ann", lines={"dares": ["Baa"]})
    assert fault in night.host.submit(type="change_settings", lines=lines)["message"]
    assert night.party.settings.rule_set.lines.dares == ("Baa",)
