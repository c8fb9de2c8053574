"""The words that go with a forecast's figures."""

from msgspec.structs import asdict

from partyuno.party.forecast import simulation
from partyuno.party.forecast.intake import HOURS, ML_A_BEER, ML_A_SIP, Figures
from partyuno.words.text import Plural, Text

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
    summary: Text
    assumptions: Text


def explained(figures: Figures) -> Forecast:
    return Forecast(**asdict(figures), summary=_summary(figures), assumptions=ASSUMPTIONS)


def _summary(figures: Figures) -> Text:
    if not figures.calls_per_hour:
        return Text("These cards cost no drinks.")
    if minutes := figures.water_minutes_per_hour:
        return Plural(
            "Each of you will be on water about {count} minute an hour.",
            "Each of you will be on water about {count} minutes an hour.",
            minutes,
        )
    if figures.beers_per_hour == 1:
        return Text("Each of you will drink as much as one beer an hour.")
    if figures.shots_per_hour:
        text = Text("Each of you will drink as much as {beers} beers an hour, shots included.")
        return text.fill(beers=figures.beers_per_hour)
    return Text("Each of you will drink about {beers} beers an hour.", beers=figures.beers_per_hour)
