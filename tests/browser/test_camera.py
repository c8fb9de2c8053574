"""Chromium plays a drawn film as its camera."""

import io
import re
from random import Random

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.support import gallery as states
from tests.support.browser import TV, control, tap
from tests.support.film import Film, Pile
from tests.support.layout import PHONES, TVS, assert_none, inspect
from tests.support.passing import recap
from tests.support.server import eventually

BETWEEN_CARDS = 2.2
# Ann, Bob and Cy hold three cards each.
ROUND = ["red-skip", "red-2", "wild", "green-draw2", "green-7"]


def one_card(card="red-7", light=1):
    film = Film(pile := Pile(Random(1)))
    pile.lay(card)
    pile.light = light
    film.rest(1)
    return film


def a_whole_round():
    """Ann skips Bob. Cy plays, Ann plays a wild, Bob makes Cy draw two, and after a reshuffle Ann is out."""
    film = Film(pile := Pile(Random(1)))
    film.rest(5)

    def then(change, seconds=BETWEEN_CARDS, **hand):
        film.reach(change, **hand)
        film.rest(seconds)

    def play(card, **hand):
        then(lambda: pile.lay(card), **hand)

    play("red-5")
    play("red-skip")
    then(pile.nudge)
    play("red-2")
    then(lambda: None, lingering=1)
    play("wild")
    play("green-draw2")
    then(pile.straighten)
    then(pile.take_away, seconds=8)
    play("green-draw2")
    pile.light = 0.6
    film.rest(2)
    play("green-7")
    film.rest(30)
    return film


def test_a_filmed_round_ends_with_the_true_winner_and_drinks(filming, server):
    devices = filming(a_whole_round())
    party = server.party(
        "Ann", "Bob", "Cy", table="tracked", preset="drunk", pace="as_written", house_rules={"hand_size": 3}
    )
    key = server.post(f"/api/parties/{party.code}/cameras", {"key": party.host_key}).json()["key"]
    # The film doesn't wait, so the reader is woken and the camera aimed beforehand.
    server.post(
        f"/api/parties/{party.code}/pictures?aiming", "no picture", headers={"Authorization": f"Bearer {key}"}
    )
    party.host.do("start_round")
    ann = devices.seated(party.code, party.phones[0].key)
    devices.scripts.append(f"localStorage['partyuno.camera-aimed'] = JSON.stringify('{key}')")
    visit = {"code": party.code, "hostKey": party.host_key, "cameraKey": key}
    tv = devices.open(f"/tv/{party.code}", TV, visit, host="localhost")

    expect(ann.locator(".last__words")).to_contain_text(re.compile("Wild|Draw Two"), timeout=60_000)
    tap(ann, "UNO!")
    expect(tv.locator(".camera-blind")).to_contain_text("can't see a card", timeout=60_000)
    expect(ann.locator(".last__words")).to_contain_text("green 7", timeout=60_000)
    plays = [(row["seat"], row["card"]) for row in party.host.sync()["recent"][::-1] if row["type"] == "play"]
    assert plays == list(zip(["s1", "s3", "s1", "s2", "s1"], ROUND, strict=True))
    tap(ann, "Round over", ann.locator("dialog .chip", has_text="Cy"), "End the round")
    expect(recap(tv).locator("h2")).to_contain_text("Ann wins")
    drunk = [(you["sips"], you.get("finishes", 0)) for you in (phone.sync()["you"] for phone in party.phones)]
    assert drunk == [(0, 0), (1, 0), (1, 1)]


def test_a_spare_phone_is_warned_aimed_and_stopped_and_sends_only_its_frame(filming, server):
    devices, party = filming(one_card()), server.party("Ann", "Bob", table="tracked")
    tv = devices.dashboard(party)
    tap(tv, "Use a camera")
    faults = inspect(tv, "tv-camera-choice", TVS)
    tap(tv, tv.locator(".tile", has_text="A spare phone"))
    expect(tv.locator("dialog")).to_contain_text("It will warn that the connection is not private")
    faults += inspect(tv, "tv-camera-invite", TVS)

    devices.scripts.append(
        """const send = fetch;
        window.fetch = (url, options) => {
            if (options.body.size) window.sent = options.body;
            return send(url, options);
        };"""
    )
    phone = devices.open("/healthz")
    phone.goto(tv.locator(".camera-invite a").get_attribute("href"))
    expect(phone.locator(".camera__reads")).to_have_text("Red 7", timeout=60_000)
    expect(phone.locator(".camera__outline.is-sure")).to_be_visible()
    faults += inspect(phone, "camera-aiming", PHONES + TVS)
    sent = bytes(phone.evaluate("async () => [...new Uint8Array(await sent.arrayBuffer())]"))
    distance_from_the_room = np.abs(np.asarray(Image.open(io.BytesIO(sent)), int) - Film.room).sum(axis=2)
    assert (distance_from_the_room < 60).mean() < 0.02
    assert party.host.sync()["camera"]["sight"] == "waiting"

    phone.get_by_role("button", name="Start watching").click()
    expect(tv.locator("dialog")).to_be_hidden()
    faults += inspect(phone, "camera-watching", PHONES)
    phone.evaluate("video.srcObject.getVideoTracks()[0].stop()")  # As locking does.
    expect(tv.get_by_role("button", name="Camera")).to_have_attribute("aria-pressed", "false", timeout=30_000)
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    eventually(lambda: party.host.sync()["camera"]["sight"] == "seeing")
    tap(tv, "Camera", "Stop the camera")
    expect(phone.get_by_role("alert")).to_contain_text("stopped this camera")
    assert phone.evaluate("video.srcObject.active") is False
    assert_none(faults)


def test_this_computers_camera_says_when_it_is_too_dark_and_hides_once_aimed(filming, server):
    party = server.party(table="tracked")
    tv = filming(one_card(light=0.2)).dashboard(party, TV, host="localhost")
    tap(tv, "Use a camera", tv.locator(".tile", has_text="This device"))
    expect(tv.frame_locator("iframe").get_by_text("It's too dark")).to_be_visible(timeout=60_000)
    assert_none(inspect(tv, "tv-own-camera", TVS, axe=False))
    tv.frame_locator("iframe").get_by_role("button", name="Start watching").click()
    expect(tv.locator(".own-camera")).to_be_hidden()
    eventually(lambda: party.host.sync()["camera"]["sight"] == "blind")
    tap(tv, "Camera", "Aim it again")
    expect(tv.locator(".own-camera")).to_be_visible()
    tap(tv, "Stop the camera")
    expect(tv.locator("iframe")).to_have_count(0)


def phone_at(devices, gallery, state):
    party = gallery.exhibit(devices.server, state)
    phone = devices.seated(party.code, party.keys[0])
    phone.locator(".phone--watched").wait_for()
    return phone


def test_a_doubt_is_answered_with_one_tap_and_a_draw_needs_no_count(devices, gallery):
    phone = phone_at(devices, gallery, states.which_card)
    tap(phone, phone.locator(".asked").get_by_role("button", name="Red 9"), "No card")
    expect(phone.locator(".pair__count").first).to_have_accessible_name("Maya: About 9 cards. Correct it")
    expect(phone.locator(".top-card")).to_have_accessible_name("Top card: Red 9. Correct it")


def test_not_me_asks_who_and_the_keypad_is_a_tap_away(devices, gallery):
    phone = phone_at(devices, gallery, states.watched)
    tap(phone, "Not me")
    expect(phone.locator(".asked h2")).to_have_text("Who played a red Skip?")
    tap(phone, "Keypad", "Red 3")
    expect(phone.locator(".last__words")).to_contain_text("red 3")


def test_a_wilds_colour_is_one_tap(devices, gallery):
    tap(phone := phone_at(devices, gallery, states.wild_unheard), "Blue")
    expect(phone.locator(".top-card .card.is-blue")).to_be_visible()


def test_when_the_camera_goes_quiet_the_keypad_comes_back(devices, gallery):
    phone = phone_at(devices, gallery, states.watched)
    expect(phone.locator(".keypad")).to_be_visible(timeout=45_000)
    expect(control(phone, "Hide keypad")).to_have_count(0)


def test_a_party_with_no_camera_fetches_nothing_of_it_on_a_phone(devices):
    party = devices.server.party("Ann", "Bob", table="tracked")
    party.host.do("start_round")
    phone = devices.seated(party.code, party.phones[0].key)
    fetched = phone.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert [name for name in fetched if "watched" in name or "/camera/" in name or "/camera.js" in name] == []
