"""Turning a card that the camera is satisfied of into an ordinary report."""

from itertools import takewhile

from msgspec.structs import replace

from partyuno.party.commands.context import Context
from partyuno.party.commands.drinking import falls_on, fired_in_force
from partyuno.party.reports import corrections
from partyuno.party.reports.attribution import attributed, is_in_turn, may_be_anothers
from partyuno.party.reports.camera.questions import ask, camera_of, set_camera
from partyuno.party.reports.deciding import events_of
from partyuno.party.reports.history import editable, last_move
from partyuno.party.reports.placing import card_taken_back
from partyuno.party.reports.stored_move import with_move
from partyuno.party.state.events import Reported
from partyuno.party.state.seats import CAMERA
from partyuno.uno import moves as m
from partyuno.uno.cards import Card
from partyuno.uno.deal import goes_back
from partyuno.uno.effects import needs_target
from partyuno.uno.events import Events

MOST_GUESSES_AFTER_A_MISS = 2


def report_of(card: Card) -> Reported:
    """For whoever is on turn at the place where it goes."""
    return with_move(Reported(CAMERA, None, "", basis="turn"), m.Play(card, seen=True))


def log_first_card(context: Context, card: Card, seen_at: float | None = None) -> Events:
    table = context.table()
    if not goes_back(card, table.round.house_rules):
        yield with_move(Reported(CAMERA, None, "", drinks_wait=True, seen_at=seen_at), m.FirstCard(card))
        yield from table.decide("", m.FirstCard(card))
        yield from set_camera(context, bare_since=None)
    yield from set_camera(context, question=None, unlogged=())


def log_card(context: Context, card: Card, obscured: bool = False, seen_at: float | None = None) -> Events:
    """`obscured` says that another card may have come and gone before it."""
    if context.table().round.turn is None:
        yield from log_first_card(context, card, seen_at)
        return
    if (taken_back := card_taken_back(context.party, report_of(card))) and taken_back.by_camera:
        yield from take_back(context, taken_back.revision)
    round, camera = context.table().round, camera_of(context)
    report, doubts_turn = attributed(round, report_of(card)), camera.doubts_turn or obscured
    events = events_of(round, report)
    is_held = bool(camera.question and camera.question.holds_drinks)
    falls_on_one_seat = any(falls_on(*each).seat for each in fired_in_force(context, events))
    asks_who = not is_held and (
        may_be_anothers(round, card, last_move(context.party.history))
        or (falls_on_one_seat and (doubts_turn or _has_guessed_too_long(context)))
    )
    asks_whom = not is_held and needs_target(round, report.player, card)
    may_follow_a_twin = bool(camera.question and camera.question.asks == "twin") and falls_on_one_seat
    # A card that was seen earlier has its drinks released like any that waited, unless it is too old.
    drinks_wait = is_held or asks_who or may_follow_a_twin or seen_at is not None
    yield replace(report, drinks_wait=drinks_wait, seen_at=seen_at)
    yield from events
    yield from set_camera(context, doubts_turn=doubts_turn, bare_since=None, unlogged=())
    if asks_who or asks_whom:
        about = {"cards": (card,), "report": context.revision}
        yield from ask(context, "player" if asks_who else "target", **about)


def take_back(context: Context, revision: int) -> Events:
    """A question about that card goes with it, and leaves no doubt behind."""
    question = camera_of(context).question
    if question and question.report == revision:
        yield from set_camera(context, question=None)
    yield from corrections.remove(context, revision)


def _has_guessed_too_long(context: Context) -> bool:
    """A camera that has lately been found to miss a card is trusted with the turn for only a few."""
    moves = [entry for entry in editable(context.party.history) if isinstance(entry.move, m.Play | m.Draw)]
    # A tap that seemed late is no proof of the turn, since it may as well have come after a missed card.
    unproven = takewhile(lambda each: each.basis == "turn" or each.placed_by == "app", moves)
    if len(list(unproven)) < MOST_GUESSES_AFTER_A_MISS:
        return False
    return any(entry.report and not is_in_turn(entry.round_before, entry.report) for entry in moves)
