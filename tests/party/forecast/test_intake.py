import pytest

from partyuno.party.forecast.advice import explained
from partyuno.party.forecast.intake import TOO_MUCH_WATER, figures
from partyuno.party.reading.rule_sets import settings_from
from partyuno.party.state.presets import SIX_RULES


def forecast_of(players, **given):
    settings = settings_from(given)
    return explained(figures(settings, players), settings)


@pytest.mark.parametrize(("players", "low", "high"), [(4, 51, 65), (6, 37, 48)])
def test_drunk_as_written_agrees_with_an_independent_simulation(players, low, high):
    assert low <= forecast_of(players, preset="drunk", pace="as_written").sips_per_hour <= high


def test_the_pace_caps_the_hour_and_the_suggested_rules_fit():
    result = forecast_of(4, preset="drunk")
    assert result.most_sips_in_an_hour <= 36
    assert (result.finishes_per_hour, result.water_share > 0.5) == (0, True)
    kept = [
        {"when": rule.when, "who": rule.who, "sips": rule.sips or 3}
        for place, rule in enumerate(SIX_RULES)
        if place not in result.rules_to_switch_off
    ]
    assert 0 < forecast_of(4, preset="drunk", drinking_rules=kept).water_share <= TOO_MUCH_WATER


def test_a_round_timer_shortens_rounds_and_classic_costs_nothing():
    result = forecast_of(6, house_rules={"round_minutes": 5})
    assert (result.minutes_per_round < 7, result.sips_per_hour, result.suggestion) == (True, 0, None)


def test_a_forecast_runs_under_every_twist_with_twenty_players():
    assert (
        forecast_of(20, preset="chaos", house_rules={"deflect": True, "draw": "until_playable"}).sips_per_hour
        > 0
    )
