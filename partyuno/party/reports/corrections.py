"""Working a tracked table out again from what was said, once an earlier report has changed."""

from collections.abc import Iterable, Iterator
from typing import cast

import msgspec
from msgspec.structs import replace

from partyuno.drinks.tab import LAPSE_SECONDS
from partyuno.party.commands.context import Context
from partyuno.party.commands.drinking import Liability, drinks_after, liabilities, liability
from partyuno.party.reports.duplicates import subject_of
from partyuno.party.state import events as p
from partyuno.party.state.game import Game
from partyuno.party.state.report_entries import Entry, game_at, place_of
from partyuno.uno import moves as m
from partyuno.uno.chance import NO_LUCK
from partyuno.uno.events import Events, RoundEvent, TableEvent
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal
from partyuno.uno.round import Round
from partyuno.uno.table_kinds import table_of
from partyuno.uno.tracked import TrackedTable


def with_move(report: p.Reported, move: m.Move) -> p.Reported:
    said = msgspec.json.decode(msgspec.json.encode(replace(move, step=None)))  # As it will be read back.
    return replace(report, subject=subject_of(move, report.about), move=said)


def move_in(report: p.Reported) -> m.Move:
    move: m.Move = msgspec.convert(report.move, m.AnyMove)
    return move


def for_player(report: p.Reported, player: SeatId, basis: p.Basis) -> p.Reported:
    return with_move(replace(report, about=player, player=player, basis=basis), move_in(report))


def edited(context: Context, entry: Entry, report: p.Reported, announced: bool = True) -> Events:
    place = place_of(context.party.history, entry.revision)
    game = game_at(context.party.history, place, context.party.game)
    first = _reworked(context, entry, report, _decided(game, report))
    yield p.ReportsReworked(
        (first, *_later(context, game, place + 1)), context.sender.id if announced else ""
    )


def put_in(context: Context, after: Entry, report: p.Reported) -> Events:
    party = context.party
    place = place_of(party.history, after.revision) + 1
    game = game_at(party.history, place, party.game)
    first = p.Reworked(party.revision + 1, report, _decided(game, report), after=after.revision)
    yield p.ReportsReworked((first, *_later(context, game, place)), context.sender.id)


def undone(context: Context, entry: Entry) -> Events:
    party = context.party
    place = place_of(party.history, entry.revision)
    yield p.ReportUndone(entry.revision, context.sender.id)
    if later := tuple(_later(context, game_at(party.history, place, party.game), place)):
        yield p.ReportsReworked(later)


def settle(context: Context, before: Entry) -> Events:
    """Calls what a fresh report comes to now, except what it had called as it stood `before`."""
    history = context.party.history
    entry = history[place_of(history, before.revision)]
    yield p.ReportSettled(entry.revision)
    if context.now - entry.at < LAPSE_SECONDS:
        yield from drinks_after(context, entry.events, _still_called(context, before, entry))


def _still_called(context: Context, before: Entry, after: Entry) -> set[Liability]:
    if before.report is not None and before.report.doubtful:
        return set()
    called = liabilities(context, before.events)
    if before.has_sums and called != liabilities(context, after.events):
        prompting = {id for id, rule in context.party.listed_rules().items() if rule.opens_a_prompt}
        return {(id, seat) for id, seat in called if id in prompting}
    return called


def _later(context: Context, game: Game, place: int) -> Iterator[p.Reworked]:
    """Takes the game through the entries from that place on."""
    for entry in context.party.history[place:]:
        report = entry.report
        if report is None or not (report.move and entry.events):
            _apply(game, entry.events)
            continue
        if report.basis == "turn" and game.round and game.round.turn:
            meant = (
                TrackedTable(game.round, NO_LUCK).player_of(entry.said["card"]) if entry.by_camera else None
            )
            report = for_player(report, meant or game.round.turn, "turn")
        try:
            events = _decided(game, report)
        except Refusal:  # It makes no sense there any more, but it did happen.
            _apply(game, entry.events)
            continue
        if events != entry.events:
            yield _reworked(context, entry, report, events)


def tried(round: Round, report: p.Reported) -> tuple[TableEvent, ...]:
    """What the report would come to."""
    trial, events = round.copy(), []
    for event in table_of(trial).decide(report.player, move_in(report)):
        trial.apply(event)
        events.append(cast(TableEvent, event))
    return tuple(events)


def _decided(game: Game, report: p.Reported) -> tuple[TableEvent, ...]:
    """The game moves on by the report, unless it is refused."""
    assert game.round
    _apply(game, events := tried(game.round, report))
    return events


def _apply(game: Game, events: Iterable[RoundEvent]) -> None:
    for event in events:
        game.apply(event)


def _reworked(
    context: Context, entry: Entry, report: p.Reported, events: tuple[TableEvent, ...]
) -> p.Reworked:
    prompts = (prompt for prompt in context.party.drinks.prompts if prompt.revision in entry.revisions)
    drinks = (*(poured.drink for _, poured in entry.poured), *(prompt.drink for prompt in prompts))
    due = liabilities(context, events)
    # A sum can't be taken apart, so all of it goes if any part does, and what still follows is called again.
    sums_go = entry.has_sums and due != liabilities(context, entry.events)
    withdrawn = (
        drink.grounds
        for drink in drinks
        if (sums_go and drink.added_up) or liability(context, drink) not in due
    )
    return p.Reworked(entry.revision, report, events, tuple(filter(None, dict.fromkeys(withdrawn))))
