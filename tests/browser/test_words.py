"""In the made-up language every letter of ours has an accent, so a plain one was never a message.

`test_layout.py` looks for bare English on every screen that it tours. These are the other words.
"""

import re

import pytest

from tests.support import gallery as states
from tests.support.bare_english import bare_english_on
from tests.support.browser import RECORD_PAINTING, tap
from tests.support.screens import Tour
from tools.messages import garbled


@pytest.fixture
def tour(devices_for, pseudo_server, spares, gallery):
    return Tour(devices_for(pseudo_server, spares, locale="en-XA"), gallery, garbled)


def bare_english(screens):
    return [(name, text) for name, page in screens for text in bare_english_on(page, "en-XA")]


@pytest.mark.thorough
def test_an_ordinary_deal_a_refusal_the_demo_and_the_nights_picture(tour):
    """One test, since each process that runs one has to make up the language and start its server."""
    assert bare_english(tour.deal(6)) == []

    _, phone = next(tour.state(states.waiting, 6))
    tap(phone, phone.locator(".hand__card"))
    phone.locator(".toast").wait_for()
    assert bare_english([("refusal", phone)]) == []
    phone.locator(".ask").evaluate("button => { button.append('Ask'); button.title = 'a rule'; }")
    assert bare_english([("planted", phone)]) == [("planted", "Ask"), ("planted", "a rule")]
    phone.goto(re.sub(r"/(\w+)$", r"/demo/\1", phone.url))
    assert bare_english([("demo", phone)]) == []

    _, phone = next(tour.state(states.night_over, 6))
    phone.evaluate(RECORD_PAINTING)
    with phone.expect_download():
        tour.follow(phone, ["Save the picture"])
    assert len(phone.evaluate("painted")) > 10
    assert bare_english([("picture", phone)]) == []
