"""Every screen, and the way to it. Each function yields a name and the page, once it shows that screen."""

from tests.support import gallery as states
from tests.support.browser import TV, tap

PHONE_LAYERS = {
    "menu": (states.playing, ["Menu"]),
    "invite": (states.playing, ["Menu", "Invite someone"]),
    "leave": (states.playing, ["Menu", "Leave"]),
    "rules": (states.playing, [".ask"]),
    "colour": (states.playing, ["[data-card=wild]"]),
    "call-out": (states.playing, ["Call someone out"]),
    "count": (states.tracked, [".pair__count"]),
    "top-card": (states.tracked, ["button.top-card"]),
    "turn": (states.tracked, [".glance__turn"]),
    "direction": (states.tracked, [".phone__glance .button--icon"]),
    "outcome": (states.tracked, ["Challenge"]),
    "drawn": (states.unflipped, ["Draw"]),
    "round-end": (states.moments, ["Round over"]),
    "history": (states.moments, [".last__words"]),
}
HOST_LAYERS = {
    "players": [],
    "player": [".player__name"],
    "house-rules": ["Rules"],
    "drinks": ["Drinks"],
    "editor": ["Drinks", "Write a rule"],
    "no-limit": ["Drinks", ".tile:last-child"],
    "sets": ["Sets"],
    "party": ["Party"],
}


DRINKS = ("turn_lost", "identical_played", "called_out")
_NO_LONG_TIMERS = """() => {
    const real = setTimeout;
    window.setTimeout = (run, ms) => ms > 1000 ? 0 : real(run, ms);
}"""


class Tour:
    """`worded` turns a control's English name into what these devices call it."""

    def __init__(self, devices, gallery, worded=str):
        self._devices, self._server, self._gallery, self._worded = devices, devices.server, gallery, worded

    def state(self, state, seats):
        party = self._gallery.exhibit(self._server, state, seats)
        phone, tv = self._phone(party), self._dashboard(party)
        yield f"phone-{state.__name__}-{seats}", phone
        yield f"tv-{state.__name__}-{seats}", tv

    def under_phone_layer(self, layer):
        return self._phone(self._gallery.exhibit(self._server, PHONE_LAYERS[layer][0], 20))

    def host_layer(self, layer):
        party = self._gallery.exhibit(self._server, states.waiting, 10)
        for name, page in (("phone", self._phone(party)), ("tv", self._dashboard(party))):
            self.follow(page, ["Host controls", *HOST_LAYERS[layer]])
            yield f"{name}-host-{layer}", page

    def drink(self, moment, seats):
        rules = [
            *states.LONG_RULES,
            *[{"when": "identical_played", "who": "others", "sips": 3}] * (seats // 5),
        ]
        party = self._server.party(table="moments", drinking_rules=rules)
        party.keys = [party.seat(name)["key"] for name in states.names(seats)]
        party.host.do("start_round")
        phone, tv = self._phone(party), self._dashboard(party)
        # Holds the callout for as long as it is being looked at.
        tv.evaluate(_NO_LONG_TIMERS)
        party.host.do("report", moment=moment, target="s1", rule=0)
        tv.locator(".callout").wait_for()
        yield f"tv-drink-{moment}-{seats}", tv
        yield f"phone-drink-{moment}-{seats}", phone

    def outside_a_party(self):
        code = self._gallery.exhibit(self._server, states.lobby, 10).code
        token = (self._server.data / "host-link.txt").read_text().strip().partition("#")[2]
        yield "home", (home := self._devices.open("/"))
        tap(home, *(home.locator(".tile", has_text=self._worded(name)) for name in ("Drunk", "As written")))
        _forecast_shown(home)
        yield "home-drinks", home
        for name, path, ready in (
            ("join", f"/{code}", "#name"),
            ("unknown", "/BBBBB", "form"),
            ("tv-code", "/tv?code=BBBBB", "form"),
            ("recover", f"/host#{token}", ".setting"),
        ):
            page = self._devices.open(path)
            page.locator(ready).first.wait_for()
            yield name, page

    def read_only_dashboard(self):
        watcher = self._devices.open(f"/tv/{self._gallery.exhibit(self._server, states.lobby, 10).code}", TV)
        watcher.locator(".lobby").wait_for()
        return watcher

    def follow(self, page, steps):
        for step in steps:
            tap(
                page,
                page.locator(step) if step[0] in ".[" or step.startswith("button") else self._worded(step),
            )
        _forecast_shown(page)

    def _phone(self, party):
        return self._devices.seated(party.code, party.keys[0])

    def _dashboard(self, party):
        tv = self._devices.dashboard(party)
        tv.locator(".tv").wait_for()
        _forecast_shown(tv)
        return tv


def _forecast_shown(page):
    page.wait_for_function("() => !document.querySelector('.forecast[aria-busy=true]')")
