"""Devices pass from test to test, and nothing but their cache may pass with them."""

import pytest

from tests.support.browser import Spares

TRACES = "[localStorage.length, localStorage['partyuno.parties'], sessionStorage.length, document.cookie]"


def test_a_spare_device_has_forgotten_its_storage_and_left_its_party(devices_for, server):
    devices, party = devices_for(server, spares := Spares()), server.party()
    first = devices.guest(party.code, "Ann")
    first.evaluate("localStorage.a = sessionStorage.b = document.cookie = 'partyuno.lang=fr;path=/'")
    devices.close()
    party.host.until(lambda view: view["seats"] and view["seats"][0].get("away"))
    second = devices_for(server, spares).open("/healthz")
    assert (second is first, second.evaluate(TRACES)) == (True, [1, "[]", 0, ""])
    second.close()


@pytest.mark.parametrize(
    "change",
    [
        lambda page: page.clock.install(),
        lambda page: page.route("**/qr/*", lambda _: None),
        lambda page: page.context.new_cdp_session(page),
    ],
    ids=["clock", "route", "protocol"],
)
def test_a_device_that_a_test_has_changed_is_not_handed_on(devices_for, server, change):
    devices = devices_for(server, Spares())
    change(page := devices.open("/healthz"))
    devices.close()
    assert page.is_closed()
