"""What a screen must not hide or lose: the host's controls, typed words, a knock-out, a card to draw."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import control, keep, tap
from tests.support.dealt import dealt
from tests.support.layout import PHONES, TVS, assert_none, inspect
from tests.support.passing import let_pass

ASKED = {"when": "rules_asked"}
HANDS = {"Ann": "red-1 red-4", "Bob": "red-2 red-3", "Cy": "red-6 red-7"}
A_PAGE_LATER = """() => [Date, performance].forEach((clock) => {
    const now = clock.now.bind(clock);
    clock.now = () => now() + 8000;
})"""


@pytest.fixture
def table(server, devices, tmp_path):
    """Ann is a host, and `ann` her phone."""

    def start(*rules, hands=HANDS, **settings):
        party = dealt(server, tmp_path, hands, drinking_rules=list(rules), **settings)
        party.host.do("make_host", target="s1", on=True)
        party.ann = devices.seated(party.code, party.keys[0])
        return party

    return start


def hold_at(page, selector):
    page.evaluate("selector => traffic.freezeAt(selector)", selector)


def looks_right(page, name):
    assert_none(inspect(page, name, TVS[1:] if "/tv/" in page.url else PHONES, axe=False))


def test_a_host_resumes_from_a_result_that_came_during_a_pause(table):
    party = table(ASKED | {"dare": True})
    party.phones[1].do("ask_rules")
    party.ann.locator(".stage").wait_for()
    tap(party.ann, "Pause")
    party.phones[1].do("answer_dare", prompt=1, done=True)
    party.ann.reload()
    expect(party.ann.locator(".stage")).to_contain_text("Bravo!")
    expect(party.ann.locator(".stage")).to_contain_text("Paused")
    looks_right(party.ann, "paused-result")
    tap(party.ann, "Resume")
    expect(party.ann.locator(".stage")).to_be_hidden()


def test_a_host_resumes_a_pause_that_came_just_before_the_stage(table):
    party = table(ASKED | {"dare": True})
    party.phones[1].do("ask_rules")
    party.host.do("pause", on=True)
    party.ann.reload()
    tap(party.ann, "Host controls", "Party", "Pause")
    assert not party.host.sync().get("paused")


@pytest.mark.parametrize(
    ("rule", "shown"),
    [
        (ASKED | {"sips": 1, "makes_rule": True}, ".offers"),
        (ASKED | {"sips": 1, "who": "chosen"}, ".ballot"),
        ({"when": "round_won", "sips": 1}, ".scene--winner"),
    ],
    ids=["stage", "pick", "winner"],
)
def test_the_hosts_controls_open_over_a_scene(table, rule, shown):
    party = table(rule, hands=HANDS | {"Ann": "red-1"})
    hold_at(party.ann, shown)
    party.phones[0].do("ask_rules")
    if rule["when"] == "round_won":
        party.phones[0].do("play", card="red-1")
    party.ann.locator(shown).wait_for()
    looks_right(party.ann, f"host-{shown[1:]}")
    tap(party.ann, "Host controls", "Party")
    expect(control(party.ann, "End the night")).to_be_visible()


def test_the_hosts_controls_open_over_the_dashboards_stage(table, devices):
    party = table(ASKED | {"dare": True})
    party.phones[1].do("ask_rules")
    (tv := devices.dashboard(party)).locator(".stage").wait_for()
    tap(tv, "Pause")
    looks_right(tv, "tv-paused-stage")
    tap(tv, "Host controls", "Party")
    expect(control(tv, "End the night")).to_be_visible()


def test_a_dare_that_is_being_typed_outlasts_the_deal_and_another_follows_it_once_it_is_used(server, devices):
    party = server.party("Ann", "Bob", drinking_rules=[ASKED | {"dare": True}])
    ann = devices.seated(party.code, party.phones[0].key)
    tap(ann, "Write a dare")
    ann.get_by_label("Your dare").fill("Moo")
    party.host.do("start_round")
    ann.locator(".hand").wait_for()
    expect(ann.get_by_label("Your dare")).to_have_value("Moo")
    keep(ann, "dare-typed")
    tap(ann, "Add")
    expect(ann.locator("dialog")).to_contain_text("It's in the deck")
    tap(ann, "Close")
    party.phones[1].do("ask_rules")
    assert party.host.sync()["stage"]["words"] == "Moo"
    party.host.do("skip_prompt", prompt=1)
    party.host.do("end_round")
    tap(ann, "Write a dare")
    expect(ann.get_by_label("Your dare")).to_have_value("")


def test_a_voter_is_told_in_words_who_has_yet_to_vote(table):
    party = table(ASKED | {"who": "voted", "sips": 1, "text": "Who snores?"})
    party.phones[0].do("ask_rules")
    party.phones[1].do("vote", prompt=1, target="s2")
    tap(party.ann, party.ann.locator(".ballot .button", has_text="Bob"))
    expect(party.ann.locator(".stage__note")).to_contain_text("Waiting for \u2068Cy")
    expect(party.ann.locator(".face")).to_have_count(0)
    looks_right(party.ann, "voted")


def test_a_made_rule_stops_at_its_limit_while_it_is_typed(table):
    party = table(ASKED | {"sips": 1, "makes_rule": True})
    party.phones[0].do("ask_rules")
    party.ann.get_by_label("Or type your own").press_sequentially("a" * 59)
    expect(party.ann.locator(".offers")).to_contain_text("1 letter left")
    party.ann.keyboard.type("bc")
    expect(party.ann.locator(".offers")).to_contain_text("0 letters left")
    looks_right(party.ann, "rule-limit")
    tap(party.ann, "Make it")
    assert party.host.sync()["rules"]["made"][0]["label"] == "a" * 59 + "b"


def test_a_race_that_is_lost_on_an_own_pace_shows_that_paces_amount(table):
    party = table(ASKED | {"who": "slowest", "sips": 9}, pace="as_written")
    party.phones[0].do("set_own_pace", pace="easy")
    hold_at(party.ann, ".stage--result")
    party.phones[0].do("ask_rules")
    for phone, milliseconds in zip(party.phones, (900, 300, 400), strict=True):
        phone.do("race", prompt=1, milliseconds=milliseconds)
    own = party.phones[0].sync()["you"]["drink"]["amount"]
    assert own != "9 sips"
    expect(party.ann.locator(".face--marked")).to_contain_text(own)
    looks_right(party.ann, "own-pace-result")


@pytest.mark.parametrize(
    ("others", "shown"), [({"Cy": "red-6"}, ".news--notice"), ({}, ".scene--winner")], ids=["play", "end"]
)
def test_a_knock_out_is_told_before_the_sip_for_the_same_card(table, devices, others, shown):
    hands = {"Ann": "red-draw2 red-1 red-4", "Bob": "blue-1 blue-2 blue-3 blue-4 blue-6 " * 3} | others
    party = table({"when": "turn_lost", "sips": 1}, hands=hands, house_rules={"hand_limit": 15})
    (tv := devices.dashboard(party)).locator(".table").wait_for()
    for page in (let_pass(party.ann), tv):
        hold_at(page, f".call, {shown}")
    party.phones[0].do("play", card="red-draw2")
    for name, page in (("phone", party.ann), ("tv", tv)):
        expect(page.locator(shown)).to_contain_text("Bob is knocked out")
        looks_right(page, f"knock-out-{name}-{shown[1:]}")


def test_the_deal_shows_its_pages_of_rules_from_the_first(server, devices):
    rules = [{"when": "called_out", "sips": 1, "text": f"Said {number}"} for number in range(20)]
    party = server.party("Ann", "Bob", drinking_rules=rules)
    tv = devices.dashboard(party)
    tv.locator(".poster").wait_for()
    tv.evaluate(A_PAGE_LATER)
    party.host.do("start_round")
    assert "Page 1 of 2" in tv.locator(".deal").inner_text()
    expect(tv.locator(".deal")).to_contain_text("Page 2 of 2")
    hold_at(tv, ".deal")
    looks_right(tv, "deal-last-page")


def test_ten_pairs_are_all_in_sight_on_a_small_phone(table):
    hand = "red-5 red-5 blue-5 green-5 yellow-5 red-1"
    party = table(hands=HANDS | {"Ann": hand}, house_rules={"pairs": True})
    tap(party.ann, "Pair")
    pairs = party.ann.locator(".laid-pair").all()
    assert len(pairs) >= 10
    for pair in pairs:
        expect(pair).to_be_in_viewport(ratio=1)
    looks_right(party.ann, "pairs")


@pytest.mark.parametrize("kind", ["moments", "tracked"])
def test_a_real_card_to_draw_stays_on_the_losers_phone_until_it_is_tapped_away(server, devices, kind):
    party = server.party("Ann", "Bob", table=kind, drinking_rules=[ASKED | {"who": "slowest", "draw": 1}])
    party.phones[0].do("set_own_pace", pace="no_alcohol")
    party.host.do("start_round")
    if kind == "tracked":
        party.host.do("flip", card="red-5")
    party.phones[1].do("ask_rules")
    for phone, milliseconds in zip(party.phones, (900, 300), strict=True):
        phone.do("race", prompt=1, milliseconds=milliseconds)
    assert party.host.sync()["stage"]["result"]
    party.host.until(lambda view: "stage" not in view)
    ann = devices.seated(party.code, party.phones[0].key)
    expect(ann.locator(".strip")).to_contain_text("Draw 1 card")
    looks_right(ann, f"card-to-draw-{kind}")
    assert "to_draw" not in party.phones[1].sync()["you"]
    tap(ann, "Done")
    ann.reload()
    ann.locator(".phone").wait_for()
    expect(ann.locator(".strip")).to_have_count(0)
