"""A tracked round's recent reports, for whoever wants to put one right."""

from msgspec import Struct

from partyuno.party.state.memo import remembered
from partyuno.party.state.party import Party
from partyuno.party.state.report_entries import Entry, editable
from partyuno.party.views.feed import reporter, text_of
from partyuno.uno import events as e
from partyuno.uno.cards import COLORS, Card, Color
from partyuno.uno.moves import SeatId
from partyuno.words.encoded_once import EncodedOnce
from partyuno.words.text import Words

RECENT_SHOWN = 20


class RecentRow(Struct, omit_defaults=True):
    number: int
    type: str  # Of its move.
    text: Words
    by: Words
    logged_by: str  # Their id.
    seat: SeatId | None = None
    card: Card | None = None
    color: Color | None = None
    count: int | None = None
    turn_after: SeatId | None = None
    doubtful: bool = False
    is_pair: bool = False  # Its `card` is the second.


def recent(party: Party) -> list[EncodedOnce[RecentRow]]:
    return [_row(entry) for entry in editable(party.history)[:RECENT_SHOWN]]


@remembered
def _row(entry: Entry) -> EncodedOnce[RecentRow]:
    assert entry.report
    assert entry.headline
    said, turns = entry.said, entry.each(e.TurnStarted)
    row = RecentRow(
        entry.revision,
        said["type"],
        text_of(entry.headline),
        reporter(entry.headline.roster, entry.report.by),
        entry.report.by,
        seat=entry.report.about,
        card=said.get("with") or said.get("card"),
        color=said["color"] if said.get("color") in COLORS else None,  # An older row may hold any text.
        count=said.get("count"),
        turn_after=turns[-1].seat if turns else None,
        is_pair="with" in said,
        doubtful=entry.report.doubtful,
    )
    return EncodedOnce(row)
