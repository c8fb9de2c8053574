"""In the made-up language every letter of ours has an accent, so a plain one was never a message."""

import re

import pytest

from tests.support import gallery as states
from tests.support.browser import RECORD_PAINTING, tap
from tests.support.screens import HOST_LAYERS, PHONE_LAYERS, SCENES, Tour
from tools.messages import garbled

EVERYTHING_READ = """() => {
    const read = [document.title, ...(window.painted || [])];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode;
        const isOurs = !node.parentElement.closest("script, noscript, .card--back, .language option");
        if (isOurs) read.push(node.textContent);
    }
    for (const name of ["aria-label", "title", "placeholder", "alt"]) {
        document.querySelectorAll(`[${name}]`).forEach((node) => read.push(node.getAttribute(name)));
    }
    return read;
}"""
TYPED = [
    "Ann",
    "Bob",
    *states.names(6),
    *states.names(20),
    *(rule["text"].strip() for rule in states.LONG_RULES[:2]),
]
NOT_OURS = re.compile(
    "|".join(
        [
            *map(re.escape, TYPED),
            "Tell us all[Ta-z, ]*",
            r"(http://)?party\.test\S*",
            r"\b[A-Z]{5}\b",
            r"\b[A-J]\b",  # A team's letter.
            "partyuno",
        ]
    )
)


@pytest.fixture
def tour(devices_for, pseudo_server, spares, gallery):
    return Tour(devices_for(pseudo_server, spares, locale="en-XA"), gallery, garbled)


def bare_english(screens):
    found = []
    for name, page in screens:
        assert page.locator("html").get_attribute("lang") == "en-XA"
        read = page.evaluate(EVERYTHING_READ)
        found += [(name, text) for text in read if re.search("[A-Za-z{}]", NOT_OURS.sub("", text))]
    return found


@pytest.mark.parametrize("state", states.STATES + states.VARIANTS, ids=lambda state: state.__name__)
def test_the_phone_and_the_dashboard(tour, state):
    assert bare_english(tour.state(state, 6)) == []


@pytest.mark.parametrize("state", [states.tracked, states.night_over], ids=lambda state: state.__name__)
def test_a_crowd_with_many_rules(tour, state):
    assert bare_english(tour.state(state, 20)) == []


@pytest.mark.parametrize("layer", PHONE_LAYERS)
def test_what_opens_over_the_phone(tour, layer):
    tour.follow(phone := tour.under_phone_layer(layer), PHONE_LAYERS[layer][1])
    assert bare_english([(layer, phone)]) == []


@pytest.mark.parametrize("layer", HOST_LAYERS)
def test_the_host_controls(tour, layer):
    assert bare_english([next(tour.host_layer(layer))]) == []


@pytest.mark.parametrize("scene", SCENES)
def test_a_drink_or_a_scene(tour, scene):
    assert bare_english(tour.scene(scene, 6)) == []


def test_the_deal(tour):
    assert bare_english(tour.deal(6)) == []


def test_the_pages_outside_a_party(tour):
    assert bare_english(tour.outside_a_party()) == []
    assert bare_english([("read-only", tour.read_only_dashboard())]) == []


def test_the_demo_and_a_refusal(tour):
    _, phone = next(tour.state(states.waiting, 6))
    tap(phone, phone.locator(".hand__card"))
    phone.locator(".toast").wait_for()
    assert bare_english([("refusal", phone)]) == []
    phone.goto(re.sub(r"/(\w+)$", r"/demo/\1", phone.url))
    assert bare_english([("demo", phone)]) == []


def test_the_nights_picture(tour):
    _, phone = next(tour.state(states.night_over, 6))
    phone.evaluate(RECORD_PAINTING)
    with phone.expect_download():
        tour.follow(phone, ["Save the picture"])
    assert len(phone.evaluate("painted")) > 10
    assert bare_english([("picture", phone)]) == []


def test_the_check_sees_bare_english(tour):
    _, phone = next(tour.state(states.lobby, 6))
    phone.locator(".ask").evaluate("button => { button.append('Ask'); button.title = 'a rule'; }")
    assert bare_english([("planted", phone)]) == [("planted", "Ask"), ("planted", "a rule")]
