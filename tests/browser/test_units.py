"""Runs each function that a file in `units` exports, in Chromium, on the modules that the server serves."""

import re
from pathlib import Path

import pytest

from tests.support.browser import Devices

UNITS = Path(__file__).with_name("units")
CASES = [
    (path.name, name)
    for path in sorted(UNITS.glob("*.js"))
    for name in re.findall(r"^export (?:async )?function (\w+)\(\)", path.read_text(), re.MULTILINE)
]


@pytest.fixture(scope="module")
def page(chromium, server):
    devices = Devices(chromium, server)
    page = devices.open("/healthz")
    page.route("**/units/*", lambda route: route.fulfill(path=UNITS / route.request.url.rpartition("/")[2]))
    yield page
    devices.close()


@pytest.mark.parametrize(("file", "name"), CASES)
def test_unit(page, file, name):
    page.reload()
    page.evaluate("async ([file, name]) => (await import(`/units/${file}`))[name]()", [file, name])
