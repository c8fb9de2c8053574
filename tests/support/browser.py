"""Chromium on a plain-HTTP origin that isn't localhost, as phones meet the server at a party."""

import json
import os
import shutil
import time
from pathlib import Path

from playwright.sync_api import Error

PHONE, TV = (360, 640), (1280, 720)

_FLAGS = [
    "--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
]
# The headless shell opens a page in under half the time.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
_ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
_TRAFFIC = Path(__file__).with_name("traffic.js")

# For 350 ms the pages ignore a second tap on one spot, and a tap on what has just appeared. Only those wait.
_UNTIL_NO_DOUBLE_TAP = """async (target) => {
    target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = target.getBoundingClientRect();
    const { click } = traffic;
    const sameSpot = Math.hypot(x + width / 2 - click.x, y + height / 2 - click.y) < 48;
    const guards = [...document.querySelectorAll("[data-since]")].filter((guard) => guard.contains(target));
    const isSteady = target.hasAttribute("data-steady");
    const appearedAt = isSteady ? -Infinity : Math.max(...guards.map((guard) => Number(guard.dataset.since)));
    const readyAt = Math.max(appearedAt, sameSpot ? click.at : -Infinity) + 360;
    while (performance.now() < readyAt) await new Promise(requestAnimationFrame);
}"""
RECORD_PAINTING = """() => {
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => painted.push(text);
}"""
_CAUGHT_UP = (
    "([party, revision]) => traffic.frozen || traffic.party !== party || traffic.revision >= revision"
)


def find_chromium(playwright):
    candidates = [
        os.environ.get("CHROMIUM"),
        *map(shutil.which, _NAMES),
        _ON_MACOS,
        playwright.chromium.executable_path,
    ]
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=[*_FLAGS, *flags])


class Devices:
    """Each page is a device of its own, with its own storage. Script and policy errors are collected."""

    def __init__(self, chromium, server, **options):
        self._chromium, self.server, self._options = chromium, server, options
        self._contexts, self.errors = [], []
        self.scripts = []  # Stand-ins, which run before each page's own.

    def open(self, path, size=PHONE, visit=None, host="party.test", **options):
        origin = f"http://{host}:{self.server.port}"
        visits = [visit | {"at": time.time() * 1000}] if visit else []
        page = self._page(origin, json.dumps(visits), size, options)
        page.goto(origin + path)
        return page

    def _page(self, origin, visits, size, options):
        stored = [{"name": "partyuno.parties", "value": visits}]
        context = self._chromium.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=min(size) < 600,
            storage_state={"cookies": [], "origins": [{"origin": origin, "localStorage": stored}]},
            **{"reduced_motion": "reduce"} | self._options | options,
        )
        self._contexts.append(context)
        context.set_default_timeout(15_000)
        context.add_init_script("\n".join([_TRAFFIC.read_text(), *self.scripts]))
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text)
        )
        return page

    def dashboard(self, party, size=TV, **options):
        return self.open(
            f"/tv/{party.code}", size, {"code": party.code, "hostKey": party.host_key}, **options
        )

    def seated(self, code, key, size=PHONE, **options):
        page = self.open(f"/{code}", size, {"code": code, "key": key}, **options)
        page.locator(".phone").wait_for()
        return page

    def guest(self, code, name):
        page = self.open(f"/{code}")
        page.get_by_label("What's your name?").fill(name)
        tap(page, "Join")
        page.locator(".phone").wait_for()
        return page

    def close(self):
        while self._contexts:
            self._contexts.pop().close()


class ReusedDevices(Devices):
    """One phone and one TV, wiped and sent to each next page, for tests that look at many screens."""

    def __init__(self, chromium, server, **options):
        super().__init__(chromium, server, **options)
        self._pages = {}

    def _page(self, origin, visits, size, options):
        if page := self._pages.get(size):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            page.evaluate(
                "visits => { localStorage.clear(); localStorage['partyuno.parties'] = visits; }", visits
            )
            return page
        return self._pages.setdefault(size, super()._page(origin, visits, size, options))


def keep(page, name):
    """A picture, if SCREENSHOTS names a folder."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"))


def control(page, name):
    """The button or switch with that name, in the open sheet or picker if there is one."""
    if "/tv/" in page.url:  # In play, the dashboard's buttons show only while the pointer moves.
        page.evaluate("document.dispatchEvent(new Event('mousemove'))")
    layer = page.locator("dialog[open], .picker:visible")
    scope = layer.last if layer.count() else page
    return scope.get_by_role("button", name=name, exact=True).or_(
        scope.get_by_role("switch", name=name, exact=True)
    )


def tap(page, *targets):
    """Taps each in turn, waits until every screen at the party shows the answer, and counts the taps."""
    for target in targets:
        found = (control(page, target) if isinstance(target, str) else target).first
        found.evaluate(_UNTIL_NO_DOUBLE_TAP)
        found.click()
        page.wait_for_function("() => !traffic.unanswered", polling=5)
        try:
            party, revision = page.evaluate("[traffic.party, traffic.revision]")
        except Error:  # The tap led to another page, which is at no party yet.
            continue
        for other in (each for context in page.context.browser.contexts for each in context.pages):
            if party and other is not page:
                other.wait_for_function(_CAUGHT_UP, arg=[party, revision], polling=5)
    return len(targets)


_READY = ".picker .swatch, .picker .chip, .is-playable, .action--draw.is-ready, .action--pass.is-ready"


def take_turn(phone):
    if phone.locator("body.my-turn").count():
        tap(phone, phone.locator(_READY))
