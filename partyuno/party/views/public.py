"""What everyone may see. A view names each field that it shows; nothing is ever copied and then hidden."""

from collections.abc import Container, Mapping
from math import ceil

from msgspec import Struct

from partyuno.party.state.party import Party, Phase
from partyuno.party.state.seats import Seat, SeatKind
from partyuno.party.views.feed import FeedLine, line_of
from partyuno.party.views.recap import Recap, recap
from partyuno.party.views.rules_in_force import RulesInForce, rules_in_force
from partyuno.uno.events import TableKind
from partyuno.uno.moves import SeatId
from partyuno.uno.round import Round
from partyuno.uno.table import Ending
from partyuno.uno.table_kinds import TABLES, known_counts, table_of
from partyuno.words.passage import Passage


class SeatView(Struct, omit_defaults=True):
    id: SeatId
    name: str
    cards: int | None
    wins: int
    look: int
    kind: SeatKind = "phone"
    away: bool = False
    host: bool = False
    out: bool = False  # Not in this round, or not to be dealt into the next.
    sitting_out: bool = False
    stand_in: bool = False
    uno: bool = False


class Timer(Struct):
    seconds: int
    left: int


class PublicView(Struct, omit_defaults=True):
    revision: int
    phase: Phase
    table: TableKind
    round: int
    turn: SeatId | None
    winner: SeatId | None
    top: str | None
    color: str | None
    direction: str | None
    pending: int | None
    seats: list[SeatView]
    rules: Passage[RulesInForce]
    feed: list[Passage[FeedLine]]
    accused: SeatId | None = None
    paused: bool = False
    locked: bool = False
    night_over: bool = False
    turn_timer: Timer | None = None
    round_timer: Timer | None = None
    ending: Ending | None = None
    recap: Recap | None = None


def public_view(
    party: Party, now: float, online: Container[SeatId] = (), awake_since: float = 0
) -> PublicView:
    round, playing, table = party.game.round, party.playing, party.table
    known = round if round and TABLES[round.table].counts_cards else None
    counts = known_counts(round) if round else {} if party.traits.counts_cards else None
    return PublicView(
        revision=party.revision,
        phase=party.phase,
        table=table,
        round=party.game.number,
        turn=known.turn if known else None,
        winner=round.ended.winner if round and round.ended else None,
        top=known.top if known else None,
        color=known.color if known else None,
        direction=("clockwise" if known.clockwise else "counterclockwise") if known else None,
        pending=known.pending if known else None,
        seats=[_seat_view(party, seat, playing, counts, seat.id in online) for seat in party.seats.values()],
        rules=rules_in_force(party.settings, table, party.house_rules),
        feed=[line_of(note) for note in party.feed],
        accused=known.accused if known else None,
        paused=party.paused_at is not None,
        locked=party.locked,
        night_over=party.night_over,
        turn_timer=_timer(party, now, party.turn_deadline(awake_since), party.house_rules.turn_seconds),
        round_timer=_timer(
            party, now, party.round_deadline(awake_since), party.house_rules.round_minutes * 60
        ),
        ending=table_of(playing).suggested_ending() if playing else None,
        recap=None if playing else recap(party),
    )


def _timer(party: Party, now: float, deadline: float | None, seconds: int) -> Timer | None:
    if deadline is None:
        return None
    stopped_at = now if party.paused_at is None else party.paused_at
    return Timer(seconds, min(seconds, max(0, ceil(deadline - stopped_at))))


def _seat_view(
    party: Party, seat: Seat, playing: Round | None, counts: Mapping[SeatId, int] | None, online: bool
) -> SeatView:
    cards = None if counts is None else counts.get(seat.id, 0)
    has_called = False
    if playing and seat.id not in playing.exposed:
        has_called = cards == 1 or (cards == 2 and playing.called == seat.id)
    return SeatView(
        id=seat.id,
        name=seat.name,
        cards=cards,
        wins=party.game.wins(seat.id),
        look=seat.look,
        kind=seat.kind,
        away=seat.kind == "phone" and not online,
        host=seat.host,
        out=seat.id not in playing.counts if playing else not seat.plays_at(party.table),
        sitting_out=seat.sitting_out,
        stand_in=seat.stand_in,
        uno=has_called,
    )
