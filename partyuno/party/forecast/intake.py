"""What a set of rules will cost, before anyone starts drinking."""

from statistics import mean, quantiles

from msgspec import Struct

from partyuno.drinks.pace import PACES
from partyuno.drinks.payers import Payers
from partyuno.party.forecast.evening import Intake, call_drinks, drinking_rules, firings, written_sips
from partyuno.party.forecast.simulation import simulate
from partyuno.party.state.settings import Settings
from partyuno.uno.chance import Chance

EVENINGS, HOURS = 6, 3
ML_A_SIP, ML_A_BEER = 22.5, 355

# Fifty rules for twenty players make millions of drinks, so then fewer players' nights are followed.
ENOUGH_SHARES = 40_000


class Figures(Struct):
    players: int
    pace: str
    minutes_per_round: float
    sips_per_hour: float
    finishes_per_hour: float
    most_sips_in_an_hour: int
    beers_per_hour: float
    water_share: float
    water_calls: float
    calls_per_hour: float
    shots_per_hour: float
    long_round_minutes: float
    water_minutes_per_hour: int


def figures(settings: Settings, players: int, seed: int = 0) -> Figures:
    chance, seats = Chance.seeded(seed), tuple(map(str, range(players)))
    evenings = [simulate(seats, settings.rule_set.house_rules, HOURS, chance) for _ in range(EVENINGS)]
    rounds = [played.seconds / 60 for evening in evenings for played in evening.rounds]
    intake, hours, player_hours = Intake(), 0.0, 0.0
    rules = drinking_rules(settings, players)
    for evening in evenings:
        fired = [each for played in evening.rounds for each in firings(played, settings, rules)]
        followed = seats[: max(1, ENOUGH_SHARES // max(1, len(fired)))]
        drinkers = Payers(seats, abstaining=frozenset(seats) - set(followed))
        call_drinks(evening, settings, drinkers, chance, intake)
        intake.written += len(followed) * sum(written_sips(rule, drink, players) for rule, drink in fired)
        hours += evening.seconds / 3600
        player_hours += len(followed) * evening.seconds / 3600
        if max(intake.shares, len(fired)) > ENOUGH_SHARES:
            break
    is_paced = settings.pace in PACES
    return Figures(
        players=players,
        pace=settings.pace,
        minutes_per_round=round(mean(rounds), 1),
        sips_per_hour=round(intake.sips / player_hours, 1),
        finishes_per_hour=round(intake.finishes / player_hours, 2),
        most_sips_in_an_hour=intake.most_in_an_hour,
        beers_per_hour=round(
            (intake.sips * ML_A_SIP / ML_A_BEER + intake.finishes + intake.shots) / player_hours, 1
        ),
        water_share=round(max(0, 1 - intake.asked / intake.written), 2)
        if is_paced and intake.written
        else 0.0,
        water_calls=round(intake.water_calls / max(1, intake.calls), 2),
        calls_per_hour=round(intake.calls / hours, 1),
        shots_per_hour=round(intake.shots / player_hours, 2),
        long_round_minutes=round(quantiles(rounds, n=10, method="inclusive")[-1], 1),
        water_minutes_per_hour=round(intake.seconds_on_water / 60 / player_hours),
    )
