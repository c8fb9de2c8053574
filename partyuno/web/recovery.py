"""Getting a party's controls back, with the token that only the host's own computer has."""

import time
from contextlib import suppress
from secrets import compare_digest

from flask import Blueprint, Response
from msgspec import Struct

from partyuno.live import parties
from partyuno.live.codes import hashed
from partyuno.live.running import RunningParty
from partyuno.uno.refusal import Refusal
from partyuno.web.api import json_response, request_fields, spend, text_in
from partyuno.web.limits import REQUESTS
from partyuno.web.pages import scripted_page
from partyuno.web.site import site
from partyuno.words.text import Text

MOST_LISTED = 12
ON_FOR_SECONDS = 3 * 3600  # After its last change, a party is taken to be going on for this long.

recovery = Blueprint("recovery", __name__)


class RecoverableParty(Struct):
    code: str
    names: list[str]
    is_on: bool


@recovery.get("/host")
def page() -> str:
    return scripted_page("recover.html")


@recovery.post("/api/recovery")
def recover_host() -> Response:
    """With the token alone, lists the latest parties. With a code too, gives a host key."""
    spend(REQUESTS)
    given = request_fields(("token", "code", "key", "host_key"))
    if not compare_digest(hashed(text_in(given, "token")), hashed(site().recovery_token)):
        raise Refusal(
            "not_host", Text("That link is out of date. Use the one in partyuno's window or terminal.")
        )
    if code := text_in(given, "code"):
        running, host_key = site().parties.find(code), text_in(given, "host_key")
        if not ((sender := running.party.sender(hashed(host_key))) and sender.host):
            host_key = parties.recover_host(running, text_in(given, "key"))
        return json_response({"host_key": host_key}, 201)
    found = []
    for code in site().parties.latest(MOST_LISTED):
        with suppress(Refusal):
            running = site().parties.find(code)
            names = [seat.name for seat in running.party.seats.values()]
            found.append(RecoverableParty(code, names, _is_on(running)))
    return json_response(found)


def _is_on(running: RunningParty) -> bool:
    is_recent = time.time() - running.changed_at < ON_FOR_SECONDS
    return bool(running.audience.screens) or (is_recent and not running.party.night_over)
