"""A tap and the camera's card cross on their way: the card is in before the tap that goes with it."""

from msgspec.structs import replace

from partyuno.party.commands.context import Context
from partyuno.party.reports.attribution import DOUBT_SECONDS
from partyuno.party.reports.duplicates import recent_reports
from partyuno.party.state.report_entries import Entry, last_move
from partyuno.uno import moves as m
from partyuno.uno.cards import named_color
from partyuno.uno.events import ColorChosen, Events
from partyuno.uno.moves import SeatId
from partyuno.uno.tracked import TrackedTable


def as_it_stands(context: Context, table: TrackedTable, player: SeatId, move: m.Move) -> m.Move:
    """People draw, lay the card, and only then have a thumb free for "No card"."""
    last = _fresh_card(context)
    is_late = last and player == table.round.last_player and not table.may_be_on_turn(player)
    return replace(move, late=True) if isinstance(move, m.Draw) and is_late else move


def already_seen(context: Context, move: m.Play | m.Flip) -> Entry | None:
    seen = (entry for entry, _ in recent_reports(context) if entry.by_camera and move.card in entry.cards)
    return None if context.envelope.again else next(seen, None)


def color_of(table: TrackedTable, move: m.Move) -> Events:
    """A wild that is tapped as well says what the camera couldn't hear."""
    round = table.round
    if isinstance(move, m.Play | m.Flip) and move.card == round.top and move.color and round.color is None:
        yield ColorChosen(named_color(move.color))


def _fresh_card(context: Context) -> Entry | None:
    last = last_move(context.party.history) if context.party.camera else None
    is_fresh = (
        last and last.by_camera and last.said["type"] == "play" and context.now - last.at <= DOUBT_SECONDS
    )
    return last if is_fresh else None
