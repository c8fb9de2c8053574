"""Under a camera, people draw, lay the card, and only then have a thumb free for "No card"."""

from partyuno.party.commands.context import Context
from partyuno.party.reports.camera.questions import ask, set_camera
from partyuno.party.reports.history import LATEST_TAP_SECONDS, editable, last_play
from partyuno.party.state.events import Reported
from partyuno.uno import moves as m
from partyuno.uno.events import Events
from partyuno.uno.refusal import Refusal
from partyuno.uno.round import Round
from partyuno.words.text import Text


def check_whose_draw(context: Context, report: Reported) -> None:
    """A shared screen's tap may be for the card that has just landed, or for the next player."""
    if not (context.party.camera and isinstance(report.move, m.Draw) and report.basis == "turn"):
        return
    last, table = last_play(context.party.history), context.tracked_table()
    if last is None or not last.by_camera or context.now - last.at > LATEST_TAP_SECONDS:
        return
    if last.player not in (report.player, last.round_before.last_drawer) and not table.owes(report.player):
        raise Refusal("needs_player", Text("Who had no card?"))


def after_late_draw(context: Context, before: Round, report: Reported) -> Events:
    """The draw has just been put in before later cards. `before` is the round as it stood at the tap."""
    camera, seat = context.party.camera, report.player
    if not (camera and isinstance(report.move, m.Draw) and before.turn):
        return
    moves = editable(context.party.history)
    place = next(place for place, entry in enumerate(moves) if entry.revision > context.party.revision)
    card = moves[place - 1]
    may_be_the_drawn_card = card.by_camera and card.basis == "turn" and card.player != seat
    if may_be_the_drawn_card and not camera.question:
        yield from ask(context, "player", cards=card.cards, report=card.revision)
    elif seat != before.last_player and (seat == before.seat_after(before.turn) or place > 2):
        # It may as well be a new draw, after a card that went unseen.
        yield from set_camera(context, doubts_turn=True)
