"""The HTTP API: everything that a device does before it has a key and a socket."""

from collections.abc import Collection
from typing import Any, cast, get_args
from urllib.parse import urlsplit

from flask import Blueprint, Response, request

from partyuno.drinks.pace import OwnPace
from partyuno.live import parties
from partyuno.party.commands import types as c
from partyuno.party.forecast.summary import explained
from partyuno.party.parsing.json_input import bad, described, fields, items, read_json, whole_number, word
from partyuno.party.parsing.rule_sets import (
    MOST_BYTES,
    RULE_SET_KEYS,
    SETTINGS_KEYS,
    read_rule_set,
    settings_from,
)
from partyuno.party.state.presets import PRESETS
from partyuno.party.state.seats import MOST_SEATS, Sender
from partyuno.party.state.settings import Settings
from partyuno.uno.deal import check_deal, teams_of
from partyuno.uno.refusal import quoted
from partyuno.web import qr
from partyuno.web.addresses import chosen_url, url_of
from partyuno.web.limits import FORECASTS, NEW_PARTIES, REQUESTS, Rate
from partyuno.web.site import addresses_for, client, language, site
from partyuno.words.text import Text

DEMO_BOTS = 3
SHORTEST_SECRET = 16
MOST_VISITS = 20

api = Blueprint("api", __name__, url_prefix="/api")


def json_response(value: object, status: int = 200) -> Response:
    return Response(language().encode(value), status, mimetype="application/json")


@api.before_request
def _limit() -> None:
    spend(REQUESTS)


@api.post("/parties")
def create_party() -> Response:
    settings = settings_from(request_fields(SETTINGS_KEYS))
    spend(NEW_PARTIES)
    running, host_key = site().parties.create(settings)
    return json_response({"code": running.code, "host_key": host_key}, 201)


@api.post("/parties/<code>/seats")
def take_seat(code: str) -> Response:
    given = request_fields(("name", "host_key", "secret", "former_key", "own_pace"))
    if 0 < len(secret := text_in(given, "secret")) < SHORTEST_SECRET:
        raise bad(Text("A secret needs at least {least} random characters.", least=SHORTEST_SECRET))
    running = site().find_party(code, request.environ)
    seat, key = parties.join(
        running,
        text_in(given, "name"),
        text_in(given, "host_key"),
        secret,
        text_in(given, "former_key"),
        _own_pace(given),
    )
    return json_response({"seat": seat, "key": key}, 201)


@api.post("/parties/<code>/claims")
def claim_seat(code: str) -> Response:
    given, running = request_fields(("seat", "own_pace")), site().find_party(code, request.environ)
    key = parties.claim(running, text_in(given, "seat"), _own_pace(given), client())
    return json_response({"key": key}, 201)


@api.post("/parties/<code>/withdrawals")
def withdraw_claim(code: str) -> Response:
    key = text_in(request_fields(("key",)), "key")
    parties.withdraw_claim(site().find_party(code, request.environ), key, client())
    return json_response({})


@api.post("/parties/<code>/cameras")
def start_camera(code: str) -> Response:
    """With the address that guests use, it is for a phone, which gets a link and its QR code."""
    given, running = request_fields(("key", "at")), site().find_party(code, request.environ)
    host_key = text_in(given, "key")
    if "at" not in given:
        return json_response({"key": parties.start_camera(running, host_key)}, 201)
    parties.require_host(running, host_key)
    origin = chosen_url(addresses_for(running), text_in(given, "at"))
    if warns := not origin.startswith("https:"):
        origin = url_of(urlsplit(origin).hostname or "", site().secure_port.open(), "https")
    # The key is made last: it revokes the running camera, which has to go on if the port won't open.
    link = f"{origin}/camera/{running.code}#{parties.start_camera(running, host_key)}"
    return json_response({"link": link, "qr": qr.as_svg(link).decode(), "warns": warns}, 201)


@api.post("/visits")
def parties_still_stored() -> Response:
    """Of those that a browser remembers. None is opened, and a wrong code counts as a guess."""
    codes = items(request_fields(("codes",)).get("codes"), quoted("codes"))[:MOST_VISITS]
    return json_response([code for code in codes if site().is_stored(str(code), request.environ)])


@api.post("/addresses")
def addresses_for_guests() -> Response:
    """A laptop that changes network keeps its dashboard, whose QR code has to follow."""
    running = site().find_party(text_in(request_fields(("code",)), "code"), request.environ)
    return json_response(addresses_for(running))


@api.post("/demo")
def start_demo() -> Response:
    spend(NEW_PARTIES)
    running, host_key = site().parties.create(Settings(PRESETS["drunk"]))
    _, key = parties.join(running, language().word(Text("Newcomer")), host_key)
    for command in (*[c.AddBot()] * DEMO_BOTS, c.StartRound()):
        running.commit(Sender(host=True), command)
    return json_response({"code": running.code, "host_key": host_key, "key": key}, 201)


@api.post("/rule-sets")
def check_rule_set() -> Response:
    if not fields(body := _body(), RULE_SET_KEYS, Text("The rule set")):
        raise bad(Text("It is empty: it has no preset, house rules or drinking rules."))
    return json_response(read_rule_set(body))


@api.post("/forecast")
def forecast() -> Response:
    given = request_fields((*SETTINGS_KEYS, "players"))
    players = whole_number(given.get("players"), 2, MOST_SEATS, quoted("players"))
    settings = settings_from(given | {"name": ""})
    # The other process could only say that it failed.
    check_deal(players, settings.rule_set.house_rules.hand_size)
    teams_of([""] * players, settings.rule_set.house_rules)
    spend(FORECASTS)
    return json_response(explained(site().forecaster.figures(settings, players)))


def spend(rate: Rate) -> None:
    site().limiter.spend(rate, client())


def _body() -> object:
    return read_json(request.get_data(), MOST_BYTES)


def request_fields(known: Collection[str]) -> dict[str, Any]:
    return fields(_body(), known, Text("The request"))


def _own_pace(given: dict[str, Any]) -> OwnPace:
    return cast(OwnPace, word(given.get("own_pace", "party"), get_args(OwnPace), quoted("own_pace")))


def text_in(given: dict[str, Any], key: str) -> str:
    if not isinstance(text := given.get(key, ""), str):
        raise bad(
            Text("{where} should be text in quotes, not {value}.", where=quoted(key), value=described(text))
        )
    return text
