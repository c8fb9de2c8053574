"""Chromium on a plain-HTTP origin that isn't localhost, as phones meet the server at a party."""

import json
import os
import shutil
import time
from pathlib import Path

PHONE, TV = (360, 640), (1280, 720)
SETTLE_MS = 380  # Just over the time within which a second tap on one spot counts as a double tap.

_FLAGS = [
    "--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
]
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


def find_chromium(playwright):
    candidates = [
        os.environ.get("CHROMIUM"),
        *map(shutil.which, _NAMES),
        _ON_MACOS,
        playwright.chromium.executable_path,
    ]
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=_FLAGS)


class Devices:
    """Each page is a device of its own, with its own storage. Script and policy errors are collected."""

    def __init__(self, chromium, server):
        self._chromium, self.server = chromium, server
        self._contexts, self.errors = [], []

    def open(self, path, size=PHONE, visit=None, host="party.test", **options):
        origin = f"http://{host}:{self.server.port}"
        visits = [visit | {"at": time.time() * 1000}] if visit else []
        stored = [{"name": "partyuno.parties", "value": json.dumps(visits)}]
        context = self._chromium.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=min(size) < 600,
            storage_state={"cookies": [], "origins": [{"origin": origin, "localStorage": stored}]},
            **{"reduced_motion": "reduce"} | options,
        )
        self._contexts.append(context)
        context.set_default_timeout(15_000)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text)
        )
        page.goto(origin + path)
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


def control(page, name):
    """The button or switch with that name, in the open sheet or picker if there is one."""
    layer = page.locator("dialog[open], .picker")
    scope = layer.last if layer.count() else page
    return scope.get_by_role("button", name=name, exact=True).or_(
        scope.get_by_role("switch", name=name, exact=True)
    )


def tap(page, *targets):
    """Taps each in turn, at a human's pace, and returns how many taps that took."""
    for target in targets:
        (control(page, target) if isinstance(target, str) else target).first.click()
        page.wait_for_timeout(SETTLE_MS)
    return len(targets)
