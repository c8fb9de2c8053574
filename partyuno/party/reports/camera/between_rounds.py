"""From going out to the next first card, the pile is a mess that isn't play, so its cards are only noted.

Those noted since the table was last bare are logged once the next round starts, however late that is.
"""

from itertools import dropwhile

from msgspec.structs import replace

from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.reports.camera.card_seen import card_clear_in_play, card_moved_in_play, card_seen_in_play
from partyuno.party.reports.camera.logging_cards import log_first_card
from partyuno.party.reports.camera.questions import ask, camera_of, set_camera
from partyuno.party.reports.camera.thrown_cards import remove_false_start
from partyuno.party.state.camera import SeenCard
from partyuno.party.state.party import Party
from partyuno.uno.cards import PRINTED_COLOR, is_number, is_wild
from partyuno.uno.deal import goes_back
from partyuno.uno.events import Events
from partyuno.uno.matching import could_follow

MOST_UNLOGGED = 20
SHORTEST_DEAL_SECONDS = 10  # A card on a table that was bare for less may be a hand that was thrown in late.

handlers = Handlers()


def is_between_rounds(party: Party) -> bool:
    """Also once a hand is counted as empty, before anyone has said that the round is over."""
    return party.playing is None or party.playing.went_out is not None


def is_catching_up(party: Party) -> bool:
    camera = party.camera
    has_work = camera is not None and camera.catching_up and bool(camera.unlogged)
    return has_work and party.paused_at is None and not is_between_rounds(party)


@handlers.on(c.SeeBareTable)
def _see_bare_table(context: Context, _: c.SeeBareTable) -> Events:
    yield from set_camera(context, bare_since=context.now, unlogged=(), catching_up=False)


@handlers.on(c.SeeCard)
def _see_card(context: Context, seen: c.SeeCard) -> Events:
    camera, round = camera_of(context), context.party.playing
    noted = SeenCard(seen.cards, seen.sure, context.now)
    follows_a_bare_table = camera.bare_since is not None and not camera.unlogged
    if round and follows_a_bare_table and _follows_a_deal(context, noted) and seen.cards[0] != round.top:
        yield from remove_false_start(context)
    if _is_in_play(context):
        if follows_a_bare_table:  # Nobody may have said that the round is over, so this may be a first card.
            yield from set_camera(context, unlogged=(noted,))
        yield from card_seen_in_play(context, seen)
    # A restart sees the top card anew.
    elif not (camera.unlogged and camera.unlogged[-1].cards == seen.cards):
        yield from _note(context, (*camera_of(context).unlogged, noted))


@handlers.on(c.SeeCardMoved)
def _see_card_moved(context: Context, seen: c.SeeCardMoved) -> Events:
    if _is_in_play(context):
        yield from card_moved_in_play(context, seen.card)


@handlers.on(c.SeeCardClearly)
def _see_card_clearly(context: Context, seen: c.SeeCardClearly) -> Events:
    unlogged = camera_of(context).unlogged
    if _is_in_play(context):
        yield from card_clear_in_play(context, seen.card)
    elif unlogged and seen.card in unlogged[-1].cards:
        yield from _note(context, (*unlogged[:-1], replace(unlogged[-1], cards=(seen.card,), sure=True)))


@handlers.on(c.SeeCardStay)
def _see_card_stay(context: Context, _: c.SeeCardStay) -> Events:
    *earlier, latest = camera_of(context).unlogged
    yield from _note(context, (*earlier, replace(latest, has_stayed=True)))


@handlers.on(c.TakeUnloggedCard)
def _take_unlogged_card(context: Context, _: c.TakeUnloggedCard) -> Events:
    if context.table().round.top is None:
        yield from _find_first_card(context)
        return
    camera = camera_of(context)
    oldest, *rest = camera.unlogged
    seen = c.SeeCard(oldest.cards, oldest.sure, was_blind=camera.bare_since is not None)
    yield from card_seen_in_play(context, seen, oldest.at)
    yield from set_camera(context, bare_since=None, unlogged=tuple(rest), catching_up=bool(rest))


def _is_in_play(context: Context) -> bool:
    round = context.party.playing
    has_begun = round is not None and round.top is not None
    return has_begun and not (is_between_rounds(context.party) or camera_of(context).catching_up)


def _note(context: Context, unlogged: tuple[SeenCard, ...]) -> Events:
    if len(unlogged) > MOST_UNLOGGED:
        yield from set_camera(context, bare_since=None)  # The oldest is dropped, so the first card is lost.
    yield from set_camera(context, unlogged=unlogged[-MOST_UNLOGGED:])
    if not is_between_rounds(context.party) and context.table().round.top is None:
        yield from _find_first_card(context)


def _find_first_card(context: Context) -> Events:
    """Nothing counts until the table has been bare, or someone says that a card is the first."""
    camera, house_rules = camera_of(context), context.table().round.house_rules
    candidates = camera.unlogged if camera.bare_since is not None else camera.unlogged[-1:]
    cards = list(dropwhile(lambda seen: seen.sure and goes_back(seen.cards[0], house_rules), candidates))
    while len(cards) > 1 and not _is_first(context, cards[0], cards[1]):
        del cards[0]
    if len(cards) > 1 or (cards and _is_first(context, cards[0], None)):
        first, *rest = cards
        yield from log_first_card(context, first.cards[0], first.at)
        doubts_turn = not (first.sure or all(map(is_number, first.cards)))
        yield from set_camera(context, unlogged=tuple(rest), catching_up=bool(rest), doubts_turn=doubts_turn)
        return
    yield from set_camera(context, unlogged=tuple(cards), catching_up=False)
    if not cards:
        yield from set_camera(context, question=None)
    elif not (camera.question and camera.question.cards == cards[0].cards):
        yield from ask(context, "card", cards=cards[0].cards)


def _is_first(context: Context, seen: SeenCard, on_top: SeenCard | None) -> bool:
    if camera_of(context).bare_since is None:
        return False
    card, is_plain = seen.cards[0], seen.has_stayed or _follows_a_deal(context, seen)
    if on_top is None:
        return seen.sure and is_plain
    return is_plain or is_wild(card) or on_top.cards[0] in could_follow(card, PRINTED_COLOR[card])


def _follows_a_deal(context: Context, seen: SeenCard) -> bool:
    bare_since, party = camera_of(context).bare_since, context.party
    # Before the night's first card, there is no hand to throw in.
    is_nights_first = party.game.number == 1 and party.playing is not None and party.playing.top is None
    return bare_since is not None and (is_nights_first or seen.at - bare_since >= SHORTEST_DEAL_SECONDS)
