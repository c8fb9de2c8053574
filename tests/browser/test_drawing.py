"""Drawing a page sends nothing, starts nothing and changes no state, on each screen and on the way to it."""

import pytest

from tests.support import gallery as states
from tests.support.docs import PROJECT
from tests.support.screens import PHONE_LAYERS, SCENES, Tour
from tests.support.thorough import cases


def everyday_first(screens, *everyday):
    return cases(everyday, [each for each in screens if each not in everyday])


@pytest.fixture
def tour(devices, gallery):
    devices.scripts.append((PROJECT / "tests/support/pure-drawing.js").read_text())
    return Tour(devices, gallery)


def assert_only_drawn(screens):
    effects = {name: page.evaluate("effectsOfDrawing()") for name, page in screens}
    assert effects
    assert {name: found for name, found in effects.items() if found} == {}


@pytest.mark.parametrize(
    "state", everyday_first(states.STATES, *states.MAIN_STATES), ids=lambda state: state.__name__
)
def test_the_phone_and_the_dashboard(tour, state):
    assert_only_drawn(tour.state(state, 20))


@pytest.mark.parametrize("scene", everyday_first(SCENES, "several", "race", "rule", "drinkers"))
def test_a_drink_or_a_scene(tour, scene):
    assert_only_drawn(tour.scene(scene, 3))


@pytest.mark.parametrize("layer", everyday_first(PHONE_LAYERS, "answers", "colour", "most-cards"))
def test_what_opens_over_the_phone(tour, layer):
    phone = tour.under_phone_layer(layer)
    tour.follow(phone, PHONE_LAYERS[layer][1])
    assert_only_drawn([(layer, phone)])


def test_the_host_controls(tour):
    assert_only_drawn(tour.host_layers("phone"))


@pytest.mark.thorough
def test_a_partys_own_lines(tour):
    assert_only_drawn(tour.own_lines())


def test_the_pages_outside_a_party(tour):
    assert_only_drawn(tour.outside_a_party())
