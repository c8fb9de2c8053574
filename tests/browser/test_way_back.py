"""A member gets back into a party that has closed, with no more than a tap or a reload."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, TV, tap, wait_for
from tests.support.clocked_server import ClockedServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ClockedServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def devices(devices_for, server):
    return devices_for(server)


@pytest.fixture
def closed(server):
    party = server.abandoned_party()
    server.pass_hours(7)
    assert server.get(f"/{party.code}").status_code == 404
    return party


@pytest.mark.parametrize("who", ["guest", "host"])
def test_the_start_page_remembers_a_closed_party_and_back_to_party_opens_it(devices, closed, who):
    size, keys = (PHONE, {"key": closed.key}) if who == "guest" else (TV, {"hostKey": closed.host_key})
    page = devices.open("/healthz", size, {"code": closed.code} | keys)
    with page.expect_response("**/api/visits") as visits:
        page.goto(page.url.removesuffix("healthz"))
    assert visits.value.json() == [closed.code]
    with page.expect_response(f"**/{closed.code}") as first_try:
        tap(page, page.get_by_role("link", name=f"Back to party {closed.code}"))
    assert first_try.value.ok
    wait_for(page, ".phone" if who == "guest" else ".qr")
    assert devices.server.get(f"/{closed.code}").ok


def test_the_dashboards_own_address_lets_its_host_back_in(devices, closed):
    wait_for(devices.dashboard(closed), ".qr")


def test_a_browser_whose_key_is_no_good_is_told_that_there_is_no_such_party(devices, closed):
    page = devices.open("/healthz", visit={"code": closed.code, "key": "gone"})
    with page.expect_response("**/api/returns"):
        page.goto(page.url.replace("healthz", closed.code))
    expect(page.get_by_role("heading", name="There is no party")).to_be_visible()


def test_a_members_own_address_works_even_on_a_network_that_has_guessed_too_much(devices_for, tmp_path):
    with ClockedServer(tmp_path) as server:
        party = server.abandoned_party()
        server.pass_hours(7)
        page = devices_for(server).open("/healthz", visit={"code": party.code, "key": party.key})
        while server.post("/api/visits", {"codes": ["AAAAA"] * 20}).ok:
            pass
        page.goto(page.url.replace("healthz", party.code))
        wait_for(page, ".phone")
