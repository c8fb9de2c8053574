"""The words that go with a forecast's figures."""

from msgspec.structs import asdict

from partyuno.party.forecast import simulation
from partyuno.party.forecast.intake import HOURS, ML_A_BEER, ML_A_SIP, Figures
from partyuno.party.state.settings import Settings
from partyuno.party.views.drinking_rules import label
from partyuno.words.text import Listed, Text

ASSUMPTIONS = Text(
    "Simulated {hours}-hour evenings of random legal play: {seconds} s a turn, {minutes} minutes between "
    "rounds, {missed}% of UNO calls missed. A sip is {sip} ml, a beer {beer} ml. "
    "Questions and call-outs come on top. No pace is a safe amount.",
    hours=HOURS,
    seconds=simulation.SECONDS_A_TURN,
    minutes=simulation.SECONDS_BETWEEN_ROUNDS // 60,
    missed=round(100 * simulation.UNO_CALLS_MISSED),
    sip=ML_A_SIP,
    beer=ML_A_BEER,
)


class Forecast(Figures):
    suggestion: Text | None
    assumptions: Text


def explained(figures: Figures, settings: Settings) -> Forecast:
    drinking_rules = settings.rule_set.drinking_rules
    labels = [Text("“{words}”", words=label(drinking_rules[place])) for place in figures.rules_to_switch_off]
    suggestion = Text("Switch off {rules} to fit this pace.", rules=Listed(labels)) if labels else None
    return Forecast(**asdict(figures), suggestion=suggestion, assumptions=ASSUMPTIONS)
