"""What a new look of the pile comes to: already known, played by whoever is on turn, or a question."""

from msgspec.structs import replace

from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.commands.drinking import depends_on_who
from partyuno.party.reports import corrections as rework
from partyuno.party.reports.camera.questions import ask, camera_of, changed
from partyuno.party.reports.duplicates import recent_reports
from partyuno.party.state import events as p
from partyuno.party.state.report_entries import last_move, open_for_a_pair
from partyuno.party.state.seats import CAMERA
from partyuno.uno import moves as m
from partyuno.uno.cards import Card, is_number, is_pair, is_wild
from partyuno.uno.deal import goes_back
from partyuno.uno.effects import needs_target
from partyuno.uno.events import Events
from partyuno.uno.matching import jumps_in, matches
from partyuno.uno.moves import SeatId
from partyuno.uno.round import Round
from partyuno.uno.tracked import TrackedTable

handlers = Handlers()


@handlers.on(c.SeeCard)
def _see_card(context: Context, seen: c.SeeCard) -> Events:
    round, card = context.table().round, seen.cards[0]
    if seen.sure and card in _just_asked_about(context):
        yield from log(context, card, settles=True)
    elif card == round.top or _was_tapped(context, card) or _is_put_back(round, card):
        if seen.sure and _just_asked_about(context):
            yield from changed(context, question=None)
    elif round.top is None:
        yield from _first_card(context, seen)
    elif not seen.sure or seen.was_blind:
        yield from ask(context, "card", cards=seen.cards)
        yield from changed(context, doubts_turn=camera_of(context).doubts_turn or seen.was_blind)
    else:
        yield from log(context, card, seen.obscured)


@handlers.on(c.SeeCardMoved)
def _see_card_moved(context: Context, seen: c.SeeCardMoved) -> Events:
    """A twin, or far more often a pile that was straightened."""
    question = camera_of(context).question
    is_free = question is None or question.asks == "twin"
    if is_free and seen.card == context.table().round.top and not _was_tapped(context, seen.card):
        yield from ask(context, "twin", cards=(seen.card,))


@handlers.on(c.SeeCardClearly)
def _see_card_clearly(context: Context, seen: c.SeeCardClearly) -> Events:
    if seen.card in _just_asked_about(context):
        yield from log(context, seen.card, settles=True)


def log(context: Context, card: Card, obscured: bool = False, settles: bool = False) -> Events:
    """For whoever is on turn. `settles` says that this card is the answer to the open question."""
    table, camera = tracked_table(context), camera_of(context)
    question, round = None if settles else camera.question, table.round
    player = table.player_of(card)
    if round.top is None or player is None:
        if not _is_put_back(round, card):
            yield rework.with_move(p.Reported(CAMERA, None, ""), m.Flip(card))
            yield from table.decide("", m.Flip(card))
        yield from changed(context, question=None)
        return
    report, doubts_turn = report_of(player, card), camera.doubts_turn or obscured
    events = rework.tried(round, report)
    is_held = bool(question and question.holds_drinks)
    asks_who = not is_held and (
        _may_be_anothers(context, round, card) or (doubts_turn and depends_on_who(context, events))
    )
    asks_whom = not is_held and needs_target(round, player, card)
    yield replace(report, doubtful=is_held or asks_who)
    yield from events
    yield from changed(context, question=question, doubts_turn=doubts_turn)
    if asks_who or asks_whom:
        about = {"cards": (card,), "report": context.party.revision + 1}
        yield from ask(context, "player" if asks_who else "target", **about)


def report_of(player: SeatId, card: Card) -> p.Reported:
    return rework.with_move(
        p.Reported(CAMERA, player, "", player=player, basis="turn"), m.Play(card, seen=True)
    )


def tracked_table(context: Context) -> TrackedTable:
    table = context.table()
    assert isinstance(table, TrackedTable)
    return table


def _first_card(context: Context, seen: c.SeeCard) -> Events:
    """Cards show as they are gathered up, so the first is taken unasked only from a table that was bare."""
    camera, card = camera_of(context), seen.cards[0]
    has_begun_unanswered = bool(camera.question or camera.doubts_turn) and is_number(card)
    if seen.sure and (seen.was_blind or has_begun_unanswered):
        yield from log(context, card)
        yield from changed(context, doubts_turn=not seen.was_blind)
    else:
        yield from ask(context, "card", cards=seen.cards)


def _may_be_anothers(context: Context, round: Round, card: Card) -> bool:
    is_legal = is_wild(card) or round.color is None or matches(round, card)
    may_be_the_drawn_card = round.last_drawer not in (None, round.turn)
    first = open_for_a_pair(context.party.history)
    may_be_a_pair = first is not None and is_pair(first.said["card"], card)
    return not is_legal or may_be_the_drawn_card or may_be_a_pair or jumps_in(round, card)


def _was_tapped(context: Context, card: Card) -> bool:
    """Since the camera's own last card, so a thumb was quicker."""
    for entry, _ in recent_reports(context):
        if entry.by_camera:
            return False
        if card in entry.cards:
            return True
    return False


def _is_put_back(round: Round, card: Card) -> bool:
    return round.top is None and goes_back(card, round.house_rules)


def _just_asked_about(context: Context) -> tuple[Card, ...]:
    """The cards that it couldn't tell apart, if none has been laid since."""
    question, last = camera_of(context).question, last_move(context.party.history)
    is_latest = question and question.asks == "card" and not (last and last.revision >= question.number)
    return question.cards if question and is_latest else ()
