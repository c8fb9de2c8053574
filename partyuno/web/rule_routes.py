"""The routes that check rules and forecast them."""

from flask import Response

from partyuno.party.forecast.summary import explained
from partyuno.party.parsing.json_input import bad, fields, whole_number
from partyuno.party.parsing.rule_sets import (
    RULE_SET_KEYS,
    SETTINGS_KEYS,
    read_rule_set,
    settings_from,
)
from partyuno.party.state.seats import MOST_SEATS
from partyuno.uno.deal import check_deal, teams_of
from partyuno.uno.refusal import quoted
from partyuno.web.api import api_blueprint, json_response, request_fields, request_json, spend
from partyuno.web.limits import FORECASTS
from partyuno.web.site import site
from partyuno.words.text import Text

rule_routes = api_blueprint("rule_routes")


@rule_routes.post("/rule-sets")
def check_rule_set() -> Response:
    if not fields(body := request_json(), RULE_SET_KEYS, Text("The rule set")):
        raise bad(Text("It is empty: it has no preset, house rules or drinking rules."))
    return json_response(read_rule_set(body))


@rule_routes.post("/forecast")
def forecast() -> Response:
    given = request_fields((*SETTINGS_KEYS, "players"))
    players = whole_number(given.get("players"), 2, MOST_SEATS, quoted("players"))
    settings = settings_from(given | {"name": ""})
    # The other process could only say that it failed.
    check_deal(players, settings.rule_set.house_rules.hand_size)
    teams_of([""] * players, settings.rule_set.house_rules)
    spend(FORECASTS)
    return json_response(explained(site().forecaster.figures(settings, players)))
