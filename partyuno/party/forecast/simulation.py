"""An evening of random legal play on the real engine, as the moments that drinking rules listen for."""

from collections.abc import Iterator

from msgspec import Struct

from partyuno.drinks.triggers import Moment, moments_in
from partyuno.uno import events as e
from partyuno.uno import moves as m
from partyuno.uno.chance import Chance
from partyuno.uno.deal import deal, opening
from partyuno.uno.digital import DigitalTable
from partyuno.uno.house_rules import HouseRules
from partyuno.uno.legality import legal_moves, playable
from partyuno.uno.moves import SeatId
from partyuno.uno.round import Round
from partyuno.uno.round_appliers import apply_to_round

SECONDS_A_TURN = 7
SECONDS_BETWEEN_ROUNDS = 120
UNO_CALLS_MISSED = 0.15
JUMP_INS_SEEN = 0.5
LONGEST_ROUND_SECONDS = 3 * 3600


class SimulatedRound(Struct):
    began: float
    seconds: float = 0
    moments: list[tuple[float, Moment]] = []


class Evening(Struct):
    seconds: float = 0
    rounds: list[SimulatedRound] = []


def simulate(seats: tuple[SeatId, ...], house_rules: HouseRules, hours: float, chance: Chance) -> Evening:
    """Whole rounds, until that many hours have passed."""
    evening = Evening()
    while evening.seconds < hours * 3600:
        dealer, played = seats[len(evening.rounds) % len(seats)], SimulatedRound(evening.seconds)
        round = Round.started(
            opening("digital", house_rules, dict.fromkeys(seats, house_rules.hand_size), dealer)
        )
        for event in _play_round(DigitalTable(round, chance), evening, chance):
            apply_to_round(round, event)
            played.moments += ((evening.seconds, moment) for moment in moments_in(event, round.cards_held))
        played.seconds = evening.seconds - played.began
        evening.rounds.append(played)
        evening.seconds += SECONDS_BETWEEN_ROUNDS
    return evening


def _play_round(table: DigitalTable, evening: Evening, chance: Chance) -> Iterator[e.Event]:
    round, began = table.round, evening.seconds
    yield from table.open(deal(round.seats, round.house_rules, chance))
    while round.turn and evening.seconds - began < LONGEST_ROUND_SECONDS:
        seat = round.turn
        if round.house_rules.jump_in and (jumper := _jumper(round, chance)):
            seat = jumper
        elif not round.has_drawn:
            evening.seconds += SECONDS_A_TURN
        moves = [move for move in legal_moves(round, seat) if not isinstance(move, m.CallUno | m.Catch)]
        plays = [move for move in moves if isinstance(move, m.Play)]
        if plays:  # A card is as likely as any other, however many colours or targets it offers.
            card = chance.one_of(list(dict.fromkeys(play.card for play in plays)))
            moves = [play for play in plays if play.card == card and play.second]
            moves = moves or [play for play in plays if play.card == card]
        yield from table.decide(seat, chance.one_of(moves))
        for exposed in round.exposed:
            if chance.happens(UNO_CALLS_MISSED):
                yield from table.decide(round.seat_after(exposed), m.Catch(exposed))
            else:
                yield from table.decide(exposed, m.CallUno())
        if 0 < round.house_rules.round_minutes * 60 <= evening.seconds - began and not round.bell_rang:
            yield e.BellRang()
        yield from table.follow_position()


def _jumper(round: Round, chance: Chance) -> SeatId | None:
    able = [seat for seat in round.seats if seat != round.turn and playable(round, seat)]
    return chance.one_of(able) if able and chance.happens(JUMP_INS_SEEN) else None
