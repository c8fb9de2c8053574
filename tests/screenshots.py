"""Makes the README's pictures from a real party: `uv run python -m tests.screenshots`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support import gallery
from tests.support.browser import Devices, launch
from tests.support.docs import PROJECT
from tests.support.server import Server

VOTE = {"when": "rules_asked", "who": "voted", "question": True, "sips": 1}
PICTURES = PROJECT / "docs/pictures"


def a_good_hand(night):
    night.host.do("change_settings", pace="as_written")  # Played this fast, everyone would be on water.
    night.host.do("start_round")
    gallery.until(
        night,
        lambda me: 6 < len(me.view["you"]["hand"]) < 9 and len(me.moves) > 4 and night.party.revision > 60,
    )


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        states = {
            "hand": a_good_hand,
            "moments": gallery.moments,
            "tracked": gallery.tracked,
            "camera": gallery.which_card,
        }
        with Server(Path(folder), "--public-url", "http://uno.example.com") as server:
            devices, positions = Devices(launch(playwright), server), gallery.Gallery(Path(folder))
            for name, state in states.items():
                party = positions.exhibit(server, state)
                me, *others = (server.connect(party.code, key) for key in party.keys)
                if name == "hand" and (drink := me.view["you"].get("drink")):
                    me.do("take_drink", through=drink["revision"])
                phone = devices.seated(party.code, party.keys[0], (390, 760))
                phone.wait_for_load_state("networkidle")
                phone.screenshot(path=PICTURES / f"phone-{name}.png")
                if name == "hand":
                    devices.seated(party.code, party.keys[0], (390, 760), locale="ja").screenshot(
                        path=PICTURES / "phone-japanese.png"
                    )
                    tv = devices.dashboard(party, (1600, 900))
                    tv.locator(".table").wait_for()
                    tv.screenshot(path=PICTURES / "dashboard.png")
                    server.connect(party.code, party.host_key).do("add_rule", rule=VOTE)
                    others[0].do("ask_rules")
                    tv.locator(".stage").wait_for()
                    tv.screenshot(path=PICTURES / "callout.png")


if __name__ == "__main__":
    main()
