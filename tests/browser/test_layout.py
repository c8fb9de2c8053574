"""Every screen in every state, at every size: nothing overlaps, is cut off or scrolls, and axe is content.

Set SCREENSHOTS to a folder to keep a picture of each.
"""

import os
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support import gallery
from tests.support.browser import control, tap
from tests.support.server import Server

PHONES = [(360, 640), (390, 844), (844, 390)]
TVS = [(1280, 720), (1920, 1080)]
SEATS = (2, 6, 10, 20)
FIND_FAULTS = Path(__file__).with_name("layout-faults.js").read_text().rstrip().rstrip(";")


@pytest.fixture(scope="module")
def exhibition(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gallery")
    exhibits = {
        (state, n): gallery.exhibit(folder / "data", state, n) for state in gallery.STATES for n in SEATS
    }
    with Server(folder, "--no-rate-limit") as server:
        yield server, exhibits


@pytest.fixture
def devices(devices_for, exhibition):
    return devices_for(exhibition[0])


def inspect(page, name, sizes, axe=True):
    faults = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{name}-{width}x{height}.png"))
        smallest_target = 0 if "/tv/" in page.url else 44
        faults += [
            f"{name} {width}x{height}: {fault}" for fault in page.evaluate(FIND_FAULTS, smallest_target)
        ]
    page.set_viewport_size({"width": sizes[0][0], "height": sizes[0][1]})
    if axe:
        violations = Axe().run(page).response["violations"]
        serious = [each for each in violations if each["impact"] in ("serious", "critical")]
        faults += [f"{name}: {each['id']} at {each['nodes'][0]['html']}" for each in serious]
    return faults


def assert_none(faults):
    assert not faults, "\n".join(faults)


def forecast_shown(page):
    page.wait_for_function("() => !document.querySelector('.forecast[aria-busy=true]')")


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("state", gallery.STATES, ids=lambda state: state.__name__)
def test_the_phone_and_the_dashboard(devices, exhibition, state, seats):
    party, name = exhibition[1][state, seats], f"{state.__name__}-{seats}"
    phone, tv = devices.seated(party.code, party.keys[0]), devices.dashboard(party)
    tv.locator(".tv").wait_for()
    forecast_shown(tv)
    axe = seats == 10
    faults = inspect(phone, f"phone-{name}", PHONES + TVS, axe)
    assert_none(faults + inspect(tv, f"tv-{name}", [*TVS, (844, 390)], axe))


PHONE_LAYERS = {
    "menu": (gallery.playing, ["Menu"]),
    "invite": (gallery.playing, ["Menu", "Invite someone"]),
    "leave": (gallery.playing, ["Menu", "Leave"]),
    "rules": (gallery.playing, [".ask"]),
    "colour": (gallery.playing, ["[data-card=wild]"]),
    "call-out": (gallery.playing, ["Call someone out"]),
    "count": (gallery.tracked, [".pair__count"]),
    "top-card": (gallery.tracked, ["button.top-card"]),
    "turn": (gallery.tracked, [".glance__turn"]),
    "direction": (gallery.tracked, ["Play runs clockwise. Correct it"]),
    "outcome": (gallery.tracked, ["Challenge"]),
    "drawn": (gallery.unflipped, ["Draw"]),
    "round-end": (gallery.moments, ["Round over"]),
    "history": (gallery.moments, [".last__words"]),
}
HOST_LAYERS = {
    "players": [],
    "player": [".player__name"],
    "house-rules": ["Rules"],
    "drinks": ["Drinks"],
    "editor": ["Drinks", "Write a rule"],
    "no-limit": ["Drinks", ".tile >> text=As written"],
    "sets": ["Sets"],
    "party": ["Party"],
}


def follow(page, steps):
    for step in steps:
        tap(page, page.locator(step) if step[0] in ".[" or step.startswith("button") else step)
    forecast_shown(page)


@pytest.mark.parametrize("layer", PHONE_LAYERS)
def test_what_opens_over_the_phone(devices, exhibition, layer):
    state, steps = PHONE_LAYERS[layer]
    party = exhibition[1][state, 20]
    phone = devices.seated(party.code, party.keys[0])
    pad = phone.locator(".phone__pad").bounding_box()
    follow(phone, steps)
    assert phone.locator("dialog[open], .picker").is_visible()
    assert phone.locator(".phone__pad").bounding_box() == pad
    assert_none(inspect(phone, f"phone-layer-{layer}", PHONES))


@pytest.mark.parametrize("layer", HOST_LAYERS)
def test_the_host_controls(devices, exhibition, layer):
    party = exhibition[1][gallery.waiting, 10]
    faults = []
    for page, sizes in ((devices.seated(party.code, party.keys[0]), PHONES), (devices.dashboard(party), TVS)):
        follow(page, ["Host controls", *HOST_LAYERS[layer]])
        faults += inspect(page, f"host-{layer}", sizes)
    assert_none(faults)


@pytest.mark.parametrize("seats", [6, 20])
@pytest.mark.parametrize("moment", ["turn_lost", "identical_played", "called_out"])
def test_a_drink(server, devices_for, moment, seats):
    rules = [*gallery.LONG_RULES, *[{"when": "identical_played", "who": "others", "sips": 3}] * (seats // 5)]
    party = server.party(table="moments", drinking_rules=rules)
    keys = [party.seat(name)["key"] for name in gallery.names(seats)]
    party.host.do("start_round")
    devices = devices_for(server)
    phone, tv = devices.seated(party.code, keys[0]), devices.dashboard(party)
    tv.locator(".table").wait_for()
    # Holds the callout for as long as it is being measured.
    tv.evaluate(
        "() => { const real = setTimeout; window.setTimeout = (run, ms) => ms > 1000 ? 0 : real(run, ms); }"
    )
    party.host.do("report", moment=moment, target="s1", rule=0)
    tv.locator(".callout").wait_for()
    name = f"drink-{moment}-{seats}"
    assert_none(inspect(tv, f"tv-{name}", TVS) + inspect(phone, f"phone-{name}", PHONES))


def test_the_pages_outside_a_party(devices, exhibition):
    server, exhibits = exhibition
    code, sizes = exhibits[gallery.lobby, 10].code, PHONES + TVS
    token = (server.data / "host-link.txt").read_text().strip().partition("#")[2]
    home = devices.open("/")
    faults = inspect(home, "home", sizes)
    follow(home, [".tile >> text=Drunk", ".tile >> text=As written"])
    faults += inspect(home, "home-drinks", sizes)
    for name, path, ready in (
        ("join", f"/{code}", "#name"),
        ("unknown", "/BBBBB", "form"),
        ("tv-code", "/tv?code=BBBBB", "form"),
        ("recover", f"/host#{token}", ".setting"),
    ):
        page = devices.open(path)
        page.locator(ready).first.wait_for()
        faults += inspect(page, name, sizes)
    watcher = devices.open(f"/tv/{code}", TVS[0])
    watcher.locator(".lobby").wait_for()
    assert not control(watcher, "Host controls").count()
    assert_none(faults + inspect(watcher, "tv-read-only", TVS))


def test_the_layout_check_sees_a_fault(devices, exhibition):
    party = exhibition[1][gallery.playing, 6]
    phone = devices.seated(party.code, party.keys[0])
    phone.locator(".action--uno").evaluate(
        "button => Object.assign(button.style, {marginLeft: '-60px', width: '30px', whiteSpace: 'pre'})"
    )
    faults = " ".join(phone.evaluate(FIND_FAULTS, 44))
    assert [kind for kind in ("overlaps", "sticks out", "is only") if kind not in faults] == [], faults
