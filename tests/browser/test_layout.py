"""Every screen in every state, at every size: nothing overlaps, is cut off or scrolls, and axe is content.

Set SCREENSHOTS to a folder to keep a picture of each, and LAYOUT_LANGUAGE to a tag to try them all in that.
"""

import os

import pytest

from tests.support.browser import control
from tests.support.gallery import STATES, VARIANTS, playing
from tests.support.languages import LONGEST, worded_in
from tests.support.layout import FIND_FAULTS, PHONES, SERIOUS_TO_AXE, TVS, assert_none, inspect
from tests.support.screens import HOST_LAYERS, PHONE_LAYERS, SCENES, Tour

BOTTOM = "node => node.getBoundingClientRect().bottom"
SEATS = (2, 6, 10, 20)
# Each number of seats is tried in another language, so that languages add no runs.
LANGUAGE_AT = {2: "en", 6: "ja", 10: "de", 20: LONGEST, None: LONGEST}
in_both_hard_languages = pytest.mark.parametrize("tag", [LONGEST, "ja"])


@pytest.fixture
def tour(devices_for, server, spares, gallery, request):
    given = request.node.callspec.params if hasattr(request.node, "callspec") else {}
    tag = os.environ.get("LAYOUT_LANGUAGE") or given.get("tag") or LANGUAGE_AT[given.get("seats")]
    return Tour(devices_for(server, spares, locale=tag), gallery, worded_in(tag))


def inspect_each(screens, phone_sizes=PHONES, tv_sizes=TVS, axe=True):
    assert_none(
        [
            fault
            for name, page in screens
            for fault in inspect(page, name, tv_sizes if "/tv/" in page.url else phone_sizes, axe)
        ]
    )


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("state", STATES, ids=lambda state: state.__name__)
def test_the_phone_and_the_dashboard(tour, state, seats):
    inspect_each(tour.state(state, seats), PHONES + TVS, [*TVS, (844, 390)], axe=seats == 10)


@pytest.mark.parametrize("seats", [6, 20])
@pytest.mark.parametrize("state", VARIANTS, ids=lambda state: state.__name__)
def test_a_variant(tour, state, seats):
    inspect_each(tour.state(state, seats), axe=seats == 6)


@pytest.mark.parametrize("layer", PHONE_LAYERS)
@in_both_hard_languages
def test_what_opens_over_the_phone(tour, layer, tag):
    phone = tour.under_phone_layer(layer)
    pad = phone.locator(".phone__pad").evaluate(BOTTOM)
    tour.follow(phone, PHONE_LAYERS[layer][1])
    assert phone.locator("dialog[open], .picker").is_visible()
    assert phone.locator(".phone__pad").evaluate(BOTTOM) == pad
    assert_none(inspect(phone, f"phone-layer-{layer}", PHONES, axe=tag == LONGEST))


@pytest.mark.parametrize("layer", HOST_LAYERS)
@in_both_hard_languages
def test_the_host_controls(tour, layer, tag):
    inspect_each(tour.host_layer(layer), axe=tag == LONGEST)


@pytest.mark.parametrize("seats", [6, 20])
@pytest.mark.parametrize("scene", SCENES)
def test_a_drink_or_a_scene(tour, scene, seats):
    inspect_each(tour.scene(scene, seats), axe=seats == 6)


@pytest.mark.parametrize("seats", [6, 20])
def test_the_deal(tour, seats):
    inspect_each(tour.deal(seats), axe=seats == 6)


@pytest.mark.parametrize("seats", [6, 20])
@pytest.mark.parametrize("table", ["moments", "tracked"])
def test_one_shared_screen(tour, table, seats):
    inspect_each(tour.shared_screen(table, seats), [*PHONES, (800, 1280), (1280, 800)], axe=seats == 6)


def test_the_recent_cards_on_the_dashboard(tour):
    inspect_each(tour.recent_cards_on_the_dashboard())


@in_both_hard_languages
def test_the_pages_outside_a_party(tour, tag):
    inspect_each(tour.outside_a_party(), PHONES + TVS)


def test_a_dashboard_that_is_not_the_hosts(tour):
    watcher = tour.read_only_dashboard()
    assert not control(watcher, worded_in(LONGEST)("Host controls")).count()
    assert_none(inspect(watcher, "tv-read-only", TVS))


def test_the_layout_check_sees_a_fault(tour):
    _, phone = next(tour.state(playing, 6))
    phone.locator(".action--uno").evaluate(
        "button => Object.assign(button.style, {marginLeft: '-60px', width: '30px', whiteSpace: 'pre'})"
    )
    faults = " ".join(phone.evaluate(FIND_FAULTS, 44))
    assert [kind for kind in ("overlaps", "sticks out", "is only") if kind not in faults] == [], faults


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        (
            ".strip small",
            "overflow: hidden; text-overflow: ellipsis; white-space: pre; width: 3em",
            "sticks out",
        ),
        (".strip small", "font-size: 6px", "too small to read"),
        (".strip", "transform: translateY(-3rem)", "overlaps"),
    ],
)
def test_the_layout_check_sees_a_drink_that_is_cut_off_tiny_or_over_something(tour, selector, style, fault):
    screens = tour.scene("sip", 6)
    _, phone = next(screens)
    phone.locator(selector).evaluate("(node, style) => (node.style.cssText = style)", style)
    assert fault in " ".join(phone.evaluate(FIND_FAULTS, 44))
    list(screens)


def test_axe_sees_a_fault(tour):
    _, phone = next(tour.state(playing, 6))
    phone.locator(".me").evaluate("button => button.removeAttribute('aria-label')")
    phone.locator(".ask").evaluate("button => button.style.color = '#333'")
    assert {fault.split()[0] for fault in phone.evaluate(SERIOUS_TO_AXE)} == {"button-name", "color-contrast"}
