"""What the HTTP API's routes share, and those that only look a party up."""

from collections.abc import Collection
from itertools import zip_longest
from typing import Any
from urllib.parse import urlsplit

from flask import Blueprint, Response, request

from partyuno.live import admission
from partyuno.party.parsing.json_input import bad_value, fields, items, read_json
from partyuno.party.parsing.rule_sets import MOST_BYTES
from partyuno.uno.refusal import quoted
from partyuno.web import passes
from partyuno.web.limits import REQUESTS, Rate
from partyuno.web.network.addresses import chosen_url, url_of
from partyuno.web.routes import qr
from partyuno.web.site import addresses_for, client, language, site
from partyuno.words.text import Text

MOST_VISITS = 20
MOST_KEYS_A_VISIT = 2  # A seat's and a host's.


def api_blueprint(name: str) -> Blueprint:
    """Its routes are under `/api`, and count towards a client's requests."""
    blueprint = Blueprint(name, __name__, url_prefix="/api")
    blueprint.before_request(lambda: spend(REQUESTS))
    return blueprint


api = api_blueprint("api")


def json_response(value: object, status: int = 200) -> Response:
    return Response(language().encode(value), status, mimetype="application/json")


@api.post("/parties/<code>/cameras")
def start_camera(code: str) -> Response:
    """With the address that guests use, it is for a phone, which gets a link and its QR code."""
    host_key = text_in(given := request_fields(("key", "at")), "key")
    running = site().find_party(code, request.environ, host_key)
    if "at" not in given:
        return json_response({"key": admission.start_camera(running, host_key)}, 201)
    admission.require_host(running, host_key)
    origin = chosen_url(addresses_for(running), text_in(given, "at"))
    if warns := not origin.startswith("https:"):
        origin = url_of(urlsplit(origin).hostname or "", site().secure_port.open(), "https")
    # The key is made last: it revokes the running camera, which has to go on if the port won't open.
    link = f"{origin}/camera/{running.code}#{admission.start_camera(running, host_key)}"
    return json_response({"link": link, "qr": qr.as_svg(link).decode(), "warns": warns}, 201)


@api.post("/visits")
def parties_still_stored() -> Response:
    """Of those that a browser remembers, each with its keys. None is opened, and a wrong code is a guess."""
    given = request_fields(("codes", "keys"))
    codes = items(given.get("codes"), quoted("codes"))[:MOST_VISITS]
    visits = zip_longest(codes, items(given.get("keys", []), quoted("keys"))[: len(codes)])
    return json_response(
        [code for code, keys in visits if site().lets_in(str(code), request.environ, _keys_in(keys or []))]
    )


@api.post("/returns")
def return_to_party() -> Response:
    """A browser whose page was refused shows its keys here, and then loads that page again."""
    given = request_fields(("code", "keys"))
    running = site().find_party(text_in(given, "code"), request.environ, *_keys_in(given.get("keys")))
    passes.give(response := json_response({}), running.code, site().recovery_token)
    return response


@api.post("/addresses")
def addresses_for_guests() -> Response:
    """A laptop that changes network keeps its dashboard, whose QR code has to follow."""
    running = site().find_party(text_in(request_fields(("code",)), "code"), request.environ)
    return json_response(addresses_for(running))


def _keys_in(value: object) -> list[str]:
    return [str(key) for key in items(value, quoted("keys"))[:MOST_KEYS_A_VISIT]]


def spend(rate: Rate) -> None:
    site().limiter.spend(rate, client())


def request_json() -> object:
    return read_json(request.get_data(), MOST_BYTES)


def request_fields(known: Collection[str]) -> dict[str, Any]:
    return fields(request_json(), known, Text("The request"))


def text_in(given: dict[str, Any], key: str) -> str:
    if not isinstance(text := given.get(key, ""), str):
        raise bad_value(Text("{where} should be text in quotes, not {value}."), quoted(key), text)
    return text
