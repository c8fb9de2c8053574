"""Any game, from its opening to what it costs."""

from collections.abc import Sequence

from msgspec.structs import replace

from partyuno.drinks import events as d
from partyuno.drinks.events import Drink
from partyuno.party_games import GAME_FOR_OUTCOME, GAMES
from partyuno.party_games.game import Game
from partyuno.party_games.referee import Referee
from partyuno.uno.events import Events
from partyuno.uno.moves import SeatId


def to_ask(referee: Referee, game: Game, drink: Drink) -> list[SeatId]:
    payers = referee.payers
    return payers.may_lose(drink) if _is_played_aloud(referee, game, drink) else game.asks(payers, drink)


def open_game(
    referee: Referee, game: Game, drink: Drink, seats: Sequence[SeatId], draws_a_question: bool
) -> Events:
    if draws_a_question and game.question:
        [question] = yield from referee.draw_lines(game.question.lines, drink.about)
        drink = replace(drink, text=question)
    if _is_played_aloud(referee, game, drink):
        yield d.PromptOpened(drink, game.key, tuple(seats), at_the_table=True)
    else:
        yield from game.start(referee, drink, seats)


def answer(referee: Referee, number: int, seat: SeatId, given: str) -> Events:
    yield d.PromptAnswered(number, seat, given)
    if not referee.pacing.drinks.prompt(number).waiting_for:
        yield from close(referee, number)


def close(referee: Referee, number: int, named: Sequence[SeatId] = ()) -> Events:
    """`named` are those who lost, if it was played at the table."""
    prompt, payers = referee.pacing.drinks.prompt(number), referee.payers
    game = GAMES[prompt.kind]
    prompt = replace(prompt, drink=payers.cost(prompt.drink))
    owed, lost = game.owed(prompt.drink), set(named if prompt.at_the_table else game.losers(prompt))
    losers = payers.able(owed, (seat for seat in payers.circle if seat in lost))
    yield from game.close(referee, prompt, losers)
    if losers:
        yield from charge(referee, owed, losers)


def charge(referee: Referee, drink: Drink, seats: Sequence[SeatId]) -> Events:
    """An outcome may be a game in its turn."""
    if game := GAME_FOR_OUTCOME.get(type(drink.outcome)):
        yield from game.start(referee, drink, seats)
    else:
        yield referee.pacing.call(drink, seats)


def _is_played_aloud(referee: Referee, game: Game, drink: Drink) -> bool:
    """There are people enough, and too few of them have a phone."""
    if not (game.aloud and game.is_staged(referee.timing)):
        return False
    payers, may_play = referee.payers, game.may_play(referee.payers, drink)
    players = [seat for seat in payers.players() if seat in may_play]
    return len(payers.with_phones(players)) < game.fewest <= len(payers.may_lose(drink))
