"""Putting reports right. What followed is worked out again, but no old drink is called."""

from msgspec.structs import replace

from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.reports import corrections as rework
from partyuno.party.reports import pairs
from partyuno.party.reports.duplicates import merged_into
from partyuno.party.reports.stored_move import with_used_fields
from partyuno.party.state.report_entries import Entry, editable, may_undo, place_of, undoable
from partyuno.uno import moves as m
from partyuno.uno.cards import KIND, is_pair
from partyuno.uno.events import Events, KnockedOut
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

handlers = Handlers()


@handlers.on(c.Undo)
def _undo(context: Context, command: c.Undo) -> Events:
    entry = next(
        (entry for entry in undoable(context.party.history) if entry.revision == command.report), None
    )
    if entry is None:
        raise Refusal("nothing_to_undo", Text("That is already undone, or too far back."))
    if not may_undo(context.sender, entry):
        raise Refusal(
            "not_yours", Text("Only whoever logged it, the player it is about, or a host can undo it.")
        )
    yield from _bringing_back(context, rework.undone(context, entry))
    if (round := context.party.playing) and len(set(round.circle) & set(context.party.players())) < 2:
        raise Refusal("too_few_players", Text("Too few of that round's players are left to reopen it."))


@handlers.on(c.RemoveReport)
def _remove_report(context: Context, command: c.RemoveReport) -> Events:
    return _bringing_back(context, rework.undone(context, editable_report(context, command.report)))


@handlers.on(c.ChangeReport)
def _change_report(context: Context, command: c.ChangeReport) -> Events:
    entry = editable_report(context, command.report)
    assert entry.report
    move = with_used_fields(_changed(rework.move_in(entry.report), command), entry.round_before.circle)
    report = rework.with_move(entry.report, move)
    if (player := context.envelope.player) and isinstance(move, m.Play | m.Draw):
        report = rework.for_player(report, _seated(context, entry, player), "named")
    if report != entry.report:
        yield from _bringing_back(context, rework.edited(context, entry, report))
        if report.doubtful or entry.has_sums:
            yield from rework.settle(context, entry)


@handlers.on(c.MakePair)
def _make_pair(context: Context, command: c.MakePair) -> Events:
    entry = editable_report(context, command.report)
    if entry.said.get("with") == command.card:
        yield merged_into(entry)
    elif entry.said["type"] == "play" and not entry.said.get("with"):
        yield from pairs.complete(context, entry, command.card, command.target)
    else:
        raise Refusal("no_pair", Text("Only a single card can be made a pair."))


@handlers.on(c.PutIn)
def _put_in(context: Context, command: c.PutIn) -> Events:
    after, seen = editable_report(context, command.after), command.step
    for entry in editable(context.party.history):
        if seen is not None and entry.revision > seen and entry.said.get("card") == command.card:
            yield merged_into(entry)  # Someone else missed it too.
            return
    player = _seated(context, after, context.envelope.player or context.own_seat().id)
    report = replace(context.report(player), player=player, basis="named")
    move = with_used_fields(m.Play(command.card, command.color, command.target), after.round_before.circle)
    yield from _bringing_back(context, rework.put_in(context, after, rework.with_move(report, move)))


@handlers.on(c.EndDoubt)
def _end_doubt(context: Context, command: c.EndDoubt) -> Events:
    history = context.party.history
    return rework.settle(context, history[place_of(history, command.report)])


def _bringing_back(context: Context, edit: Events) -> Events:
    """A knock-out goes with the count that led to it."""

    def over_the_limit(entry: Entry) -> bool:
        return any((out.count or 0) > context.party.house_rules.hand_limit for out in entry.each(KnockedOut))

    counted_out = {entry.revision for entry in editable(context.party.history) if over_the_limit(entry)}
    yield from edit
    for entry in editable(context.party.history):
        if entry.revision in counted_out and not over_the_limit(entry):
            yield from rework.undone(context, entry)


def editable_report(context: Context, number: int) -> Entry:
    context.table()
    for entry in editable(context.party.history):
        if entry.revision == number:
            return entry
    raise Refusal("unknown_report", Text("That is already removed, or too far back."))


def _changed(move: m.Move, command: c.ChangeReport) -> m.Move:
    match move:
        case m.Play(second=str()) if command.card in KIND and is_pair(move.card, command.card):
            return replace(move, second=command.card)
        case m.Play() if command.single:
            return replace(move, second=None, target=command.target or move.target)
        case m.Play() if command.card is not None:
            return m.Play(command.card, command.color, command.target)
        case m.Play():
            return replace(move, color=command.color or move.color, target=command.target or move.target)
        case m.Flip():
            return m.Flip(command.card or move.card, command.color or move.color)
        case m.Draw():
            return m.Draw(move.count if command.count is None else command.count)
    raise Refusal("not_changeable", Text("Only a card or a draw can be changed. Remove this instead."))


def _seated(context: Context, entry: Entry, player: SeatId) -> SeatId:
    round = entry.game_before and entry.game_before.round
    if not round or context.party.seat(player).id not in round.seats:
        raise Refusal("not_in_round", Text("{name} wasn't in the round then."), player)
    return player
