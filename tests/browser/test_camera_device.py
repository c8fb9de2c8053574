"""The camera as a device: picking one, losing it, and a hidden tab. Chromium has three fake cameras."""

import pytest
from playwright.sync_api import expect

from tests.support import gallery as states
from tests.support.browser import TV, keep, resize, wait_for, wait_until
from tests.support.layout import PHONES, TVS, assert_none, inspect
from tests.support.server import eventually
from tests.support.thorough import IS_THOROUGH, cases

# Chromium can't unplug a fake camera. Like a real one, this ends its track and is then unknown by its id.
PLUG = """(isIn) => {
    const devices = navigator.mediaDevices;
    const [track] = video.srcObject.getVideoTracks();
    delete devices.getUserMedia;
    window.triedToReopen = false;
    if (!isIn) {
        const [open, gone] = [devices.getUserMedia.bind(devices), track.getSettings().deviceId];
        const withoutIt = (wanted) => JSON.parse(JSON.stringify(wanted).replace(gone, "unknown"));
        devices.getUserMedia = (wanted) => open(withoutIt(wanted)).finally(() => (triedToReopen = true));
        track.stop();
        track.dispatchEvent(new Event("ended"));
    }
    devices.dispatchEvent(new Event("devicechange"));
}"""
# Playwright keeps every page visible. In a tab that is really hidden, Chromium holds back the page's timers
# and `toBlob` for a second. This stand-in holds them back for good, so that no test has to time anything.
HIDEABLE = """{
    window.counts = { glances: 0, pictures: 0 };
    window.hide = () => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
        window.counts = { glances: 0, pictures: 0 };
    };
    const wrap = (owner, name, wrapper) => {
        const real = owner[name];
        owner[name] = function (...given) { return real.apply(this, wrapper(...given) || given); };
    };
    const heldBack = (run, ...rest) => [(...given) => document.hidden || run(...given), ...rest];
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) wrap(window, name, heldBack);
    wrap(HTMLCanvasElement.prototype, "toBlob", heldBack);
    wrap(CanvasRenderingContext2D.prototype, "getImageData", () => void counts.glances++);
    wrap(window, "fetch", (_, { body }) => void (body && body.size && counts.pictures++));
}"""


def thorough(test):
    """The everyday run doesn't collect it. A skip would read as a missing program."""
    test.__test__ = IS_THOROUGH
    return test


@pytest.fixture(scope="session")
def party(server):
    return server.party("Ann", "Bob", table="tracked")


def new_camera_key(party):
    return party.server.post(f"/api/parties/{party.code}/cameras", {"key": party.host_key}).json()["key"]


def spare_phone(devices, party):
    phone = devices.open(f"/camera/{party.code}#{new_camera_key(party)}", host="localhost")
    expect_camera(phone, "fake_device_0")
    return phone


def own_camera(devices, party):
    """The dashboard, and the camera's page inside it."""
    visit = {"code": party.code, "hostKey": party.host_key, "cameraKey": new_camera_key(party)}
    tv = devices.open(f"/tv/{party.code}", TV, visit, host="localhost")
    inside = tv.wait_for_selector("iframe", state="attached").content_frame()
    press(inside, "Start watching")
    expect(tv.locator(".own-camera")).to_be_hidden()
    expect_camera(inside, "fake_device_0")
    return tv, inside


def expect_camera(page, name):
    is_open = "(name) => video.srcObject?.active && video.srcObject.getTracks()[0].label === name"
    wait_until(page, is_open, name)


def unplug(page):
    page.evaluate(PLUG, False)
    wait_until(page, "() => triedToReopen")


def press(page, name):
    """By the keyboard, which the guard against double taps doesn't delay."""
    page.get_by_role("button", name=name).press("Enter")


def test_the_picked_camera_is_used_and_another_takes_over_only_once_it_is_aimed(devices_for, server, party):
    phone = spare_phone(devices_for(server), party)
    phone.get_by_label("Which camera").select_option(label="fake_device_2")
    expect_camera(phone, "fake_device_2")
    assert_none(inspect(phone, "camera-picked", cases([], PHONES + TVS), axe=False))
    press(phone, "Start watching")

    unplug(phone)
    expect(phone.get_by_role("alert")).to_contain_text("The camera stopped")
    assert_none(inspect(phone, "camera-stopped", cases(PHONES[:1], PHONES[1:] + TVS), axe=IS_THOROUGH))
    phone.evaluate(PLUG, True)
    expect_camera(phone, "fake_device_2")
    expect(phone.get_by_role("button", name="Aim it again")).to_be_visible()

    unplug(phone)
    press(phone, "Try again")
    expect_camera(phone, "fake_device_0")
    expect(phone.get_by_role("button", name="Start watching")).to_be_visible()


def test_the_dashboard_shows_a_withdrawn_permission_and_watches_on_while_hidden(devices_for, server, party):
    (devices := devices_for(server)).scripts.append(HIDEABLE)
    tv, inside = own_camera(devices, party)
    tv.context.grant_permissions([])  # This denies all others, and Chromium ends the track.
    expect(inside.get_by_role("alert")).to_contain_text("The camera stopped")
    expect(tv.locator(".own-camera h2")).to_have_text("Camera")
    assert_none(inspect(tv, "tv-camera-stopped", cases([], TVS), axe=False))
    tv.context.grant_permissions(["camera"])
    press(inside, "Try again")
    expect(tv.locator(".own-camera")).to_be_hidden()

    inside.evaluate("hide()")
    tv.evaluate("frames[0].postMessage('aim')")  # The fake film never rests, so only aiming sends pictures.
    eventually(lambda: inside.evaluate("counts.glances > 5 && counts.pictures > 1"), "a hidden tab to watch")


@thorough
def test_a_camera_whose_picture_freezes_says_so_until_it_moves_again(devices_for, server, party):
    phone = spare_phone(devices_for(server), party)
    phone.evaluate("video.play().then(() => video.pause())")
    expect(phone.get_by_role("alert")).to_contain_text("The camera stopped", timeout=60_000)
    phone.evaluate("video.play()")
    expect(phone.get_by_role("button", name="Start watching")).to_be_visible()


@thorough
def test_a_stopped_camera_leaves_the_dashboard_once_another_is_chosen(devices_for, server, party):
    tv, inside = own_camera(devices_for(server), party)
    tv.context.grant_permissions([])
    expect(inside.get_by_role("alert")).to_be_visible()
    new_camera_key(party)
    expect(tv.locator("iframe")).to_have_count(0)


@thorough
def test_a_hidden_tab_that_cannot_keep_up_tells_the_table(devices_for, server, party):
    slow_worker = """{
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function () { post.call(this, 1000); };
    }"""
    (devices := devices_for(server)).scripts += [HIDEABLE, slow_worker]
    _, inside = own_camera(devices, party)
    eventually(lambda: party.host.sync()["camera"]["sight"] != "waiting")
    inside.evaluate("hide()")
    eventually(lambda: party.host.sync()["camera"]["sight"] == "gone")


@pytest.mark.parametrize("is_seated", cases([False], [True]))
def test_on_a_laptop_the_small_buttons_leave_the_room_to_the_question(devices, gallery, is_seated):
    exhibit = gallery.exhibit(devices.server, states.which_card)
    who = {"key": exhibit.keys[0]} if is_seated else {"hostKey": exhibit.host_key, "seatless": True}
    laptop = devices.open(f"/{exhibit.code}", TV, {"code": exhibit.code, **who})
    wait_for(laptop, ".phone--watched .asked")
    for width, height in cases(TVS, PHONES):
        resize(laptop, (width, height))
        keep(laptop, f"question-{'seated' if is_seated else 'shared'}-{width}x{height}")
        question, buttons = (laptop.locator(part).bounding_box() for part in (".asked", ".watched__extras"))
        assert buttons["height"] < question["height"] / 3, (width, height)
