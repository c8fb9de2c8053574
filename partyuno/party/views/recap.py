"""A round, or the night, looked back on. It never ranks drinking."""

from msgspec import Struct

from partyuno.party.state.feats import Feats, Score
from partyuno.party.state.names import listed
from partyuno.party.state.party import Party
from partyuno.uno.moves import SeatId
from partyuno.uno.table_kinds import TABLES
from partyuno.uno.words import counted


class Award(Struct, frozen=True):
    title: str
    seat: SeatId
    who: str
    detail: str


class Recap(Struct, frozen=True):
    title: str
    leaders: list[SeatId]
    awards: list[Award]
    hand_sizes: dict[SeatId, list[int | None]]


def recap(party: Party) -> Recap | None:
    game, round = party.game, party.game.round
    if round is None or round.ended is None:
        return None
    if party.night_over:
        feats = game.tonight()
        leaders = _leaders(feats.wins)
        title = f"{_named(party, leaders)} won the night" if leaders else "What a night"
        return Recap(title, leaders, _awards(party, feats), {})
    winner, samples = round.ended.winner, game.tally.hand_sizes
    charted = round.seats if TABLES[round.table].counts_cards and len(samples) > 1 else ()
    return Recap(
        f"{party.name(winner)} wins" if winner else "No winner this time",
        [winner] if winner else [],
        _awards(party, game.tally.feats),
        {seat: [sample.get(seat) for sample in samples] for seat in charted},
    )


def _leaders(score: Score) -> list[SeatId]:
    best = max(score.values(), default=0)
    return [seat for seat, amount in score.items() if amount == best]


def _named(party: Party, seats: list[SeatId]) -> str:
    names = [party.name(seat) for seat in seats]
    return listed(names if len(names) <= 2 else [names[0], f"{len(names) - 1} others"])


def _awards(party: Party, feats: Feats) -> list[Award]:
    return [
        Award(title, leaders[0], _named(party, leaders), detail.format(counted(max(score.values()), noun)))
        for title, score, detail, noun in (
            ("Most skipped", feats.lost_turns, "lost {}", "turn"),
            ("Biggest pile-up", feats.biggest_draw, "{} at once", "card"),
            ("Best comeback", feats.comeback, "won from {}", "card"),
            ("Sharpest catcher", feats.catches, "caught {}", "player"),
        )
        if (leaders := _leaders(score))
    ]
