from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import Devices, Spares, find_chromium, launch
from tests.support.gallery import Gallery
from tests.support.programs import missing

# With every core busy, more processes and threads only cost time.
FEWER_THREADS = (
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
    "--js-flags=--single-threaded",
)
FAKE_CAMERAS = ("--use-fake-device-for-media-stream=device-count=3", "--use-fake-ui-for-media-stream")

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def driver():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            missing("Chromium", "Install Chromium or Chrome, or run `uv run playwright install chromium`.")
        yield playwright


@pytest.fixture(scope="session")
def chromium(driver):
    with launch(driver, *FEWER_THREADS, *FAKE_CAMERAS) as browser:
        yield browser


@pytest.fixture
def filming(driver, server, tmp_path):
    """`filming(film)` gives devices whose camera shows it, from when it is opened."""
    with ExitStack() as opened:

        def devices(film):
            browser = opened.enter_context(launch(driver, *film.as_a_camera(tmp_path)))
            made.append(Devices(browser, server, ignore_https_errors=True))
            return made[-1]

        made = []
        yield devices
    assert not [error for each in made for error in each.errors]


@pytest.fixture(scope="session")
def spares(chromium):
    return Spares()


@pytest.fixture
def devices_for(chromium):
    """`devices_for(server)` gives new devices, whose caches are empty."""
    made = []

    def devices(server, spares=None, **options):
        made.append(Devices(chromium, server, spares, **options))
        return made[-1]

    yield devices
    for each in made:
        each.close()
    assert not [error for each in made for error in each.errors]


@pytest.fixture
def devices(devices_for, server, spares):
    return devices_for(server, spares)


@pytest.fixture(scope="session")
def gallery(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    (shared := (own if worker_id == "master" else own.parent) / "gallery").mkdir(exist_ok=True)
    return Gallery(shared)
