"""Rounds with real cards, by tapping. `tap` returns how many taps it made."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import control, tap


@pytest.fixture
def table(devices):
    def start(kind):
        party = devices.server.party(table=kind, preset="drunk", pace="as_written")
        tv = devices.dashboard(party)
        ann, bob = (devices.guest(party.code, name) for name in ("Ann", "Bob"))
        tv.get_by_label("Someone with no phone").fill("Gran")
        tap(tv, "Start")  # With no Add: a typed name is meant to play.
        return party, tv, ann, bob

    return start


def latest(tv):
    return tv.locator(".feed li").first


def counts(tv):
    return tv.locator(".seat__cards")


def test_a_round_of_moments(table):
    _, tv, ann, bob = table("moments")
    expect(tv.locator(".seat__cards, .piles")).to_have_count(0)

    assert tap(ann, "No card") == 1
    expect(tv.locator(".bubble")).to_contain_text("Ann1 sipHad no card to play")
    expect(ann.locator(".strip")).to_contain_text("1 sip")

    assert tap(ann, "Gran", ann.locator(".big--skip")) == 2
    expect(latest(tv)).to_have_text("Gran: 1 sip")
    expect(control(ann, "Me")).to_have_attribute("aria-pressed", "true")

    tap(bob, "Gran", bob.locator(".big--skip"))
    expect(bob.locator(".toast")).to_contain_text("Already logged by Ann.")
    expect(tv.locator(".feed li", has_text="Gran: 1 sip")).to_have_count(1)
    tap(bob, "It happened again")
    expect(tv.locator(".feed li", has_text="Gran: 1 sip")).to_have_count(2)

    tap(bob, "Undo")
    expect(tv.locator(".toast")).to_have_text("Undone by Bob: Gran lost a turn")
    expect(control(ann, "Undo")).to_be_disabled()

    tap(bob, "Round over")
    tap(
        bob,
        bob.get_by_label("Who won?").get_by_text("Gran"),
        bob.get_by_label("most cards").get_by_text("Ann"),
    )
    tap(bob, "End the round")
    expect(tv.locator(".recap h2")).to_have_text("Gran wins")
    expect(ann.locator(".strip")).to_contain_text("Finish the drink")
    tap(ann, "Undo")
    expect(tv.locator(".table")).to_be_visible()


def test_a_tracked_round(table):
    _, tv, ann, bob = table("tracked")
    tap(bob, "Red", "Red 5")

    expect(control(ann, "Red Draw Two")).to_have_text("+2")
    assert tap(ann, "Red Draw Two") == 1
    expect(counts(tv)).to_have_text(["6", "9", "7"])
    tap(bob, "Ann", "Red Draw Two")
    expect(bob.locator(".toast")).to_contain_text("Already logged by Ann.")

    assert tap(bob, "Red 1") == 1  # Gran is on turn and has no phone, so it is her card.
    expect(latest(tv)).to_have_text("Gran played a red 1 · logged by Bob")
    assert tap(ann, "Blue", "Blue 1") == 2
    assert tap(bob, "Draw", "3") == 2
    assert tap(ann, "Bob", "Blue 4") == 2
    expect(latest(tv)).to_have_text("Bob played a blue 4 · logged by Ann")
    tap(ann, "Undo")
    assert tap(bob, "Wild", "Green") == 2
    expect(tv.locator(".color-tag")).to_have_text("Green")
    tap(bob, "Undo")
    expect(tv.locator(".color-tag")).to_have_text("Blue")

    assert tap(ann, ann.locator("button.top-card"), "Yellow Skip") == 2
    expect(tv.locator("#discards .card")).to_have_attribute("aria-label", "Yellow Skip")
    assert tap(ann, ann.locator(".glance__turn"), ann.locator(".picker .chip", has_text="Ann")) == 2
    expect(tv.locator(".seat.is-turn")).to_contain_text("Ann")
    assert tap(ann, "Play runs clockwise. Correct it", "Counterclockwise") == 2
    expect(tv.locator("#direction")).to_have_attribute("aria-label", "counterclockwise")
    assert tap(bob, "Ann: 5 cards. Correct it", "1") == 2
    expect(latest(tv)).to_contain_text("Corrected: Ann holds 1")

    tap(ann, "Yellow 3")
    expect(control(bob, "Is the round over?")).to_be_visible()
    tap(bob, "Done")
    expect(bob.locator(".strip")).to_contain_text("Is the round over?")
    tap(bob, "Yes", "End the round")
    expect(tv.locator(".recap h2")).to_have_text("Ann wins")
    expect(bob.locator(".strip")).to_contain_text("You had the most cards")


def test_one_shared_tablet_runs_the_whole_table(devices):
    party = devices.server.party(table="tracked", preset="drunk")
    tablet = devices.open(f"/{party.code}", (800, 1280), {"code": party.code, "hostKey": party.host_key})
    tap(tablet, "Run the table")
    for name in ("Ann", "Bob", "Cy"):
        tablet.get_by_label("Someone with no phone").fill(name)
        tap(tablet, "Add")
    tap(tablet, "Start", "Red", "Red 5", "Red 1", "Red Skip")
    expect(tablet.locator(".pair__count")).to_have_text(["6", "6", "7"])
    expect(tablet.locator(".strip")).to_contain_text("For Cy1 sip")


def test_a_phoneless_seat_is_claimed_with_the_hosts_approval(table, devices):
    party, tv, *_ = table("moments")
    gran = devices.open(f"/{party.code}")
    tap(gran, "I already have a seat", "Gran")
    expect(tv.locator(".claim b")).to_have_text(gran.locator(".huge").inner_text())
    tap(tv, "Allow")
    tap(gran, "No card")
    expect(latest(tv)).to_have_text("Gran: 1 sip")
