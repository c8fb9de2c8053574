"""A move on its way to the table."""

from partyuno.drinks.events import RulesAsked
from partyuno.drinks.triggers import TRIGGERS
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.reports.receiving import as_report, call_out, report_move
from partyuno.party.reports.stored_move import subject_of
from partyuno.party.state.party import Party
from partyuno.uno import moves as m
from partyuno.uno.events import Events
from partyuno.uno.refusal import Refusal, quoted, suggestion
from partyuno.uno.table import Table
from partyuno.words.text import Text

handlers = Handlers()


@handlers.on(*m.MOVES)
def _move(context: Context, move: m.Move) -> Events:
    if isinstance(move, m.Report):
        if move.moment not in TRIGGERS:
            hint = suggestion(move.moment, TRIGGERS)
            why = Text("There is no moment {moment}. {hint}", moment=quoted(move.moment), hint=hint)
            raise Refusal("unknown_moment", why)
        if move.moment in ("rules_asked", "called_out"):
            return call_out(context, move)
    table, party = context.table(), context.party
    if context.envelope.round not in (None, party.game.number):
        raise Refusal("round_over", Text("That was for a round that is over."))
    if party.paused_at is not None:
        why = Text("The game paused, since nobody was playing.")
        raise Refusal("paused", why if party.paused_idle else Text("The host has paused the game."))
    return _play(context, table, move) if table.holds_cards else report_move(context, table, move)


@handlers.on(c.AskRules)
def _ask_rules(context: Context, _: c.AskRules) -> Events:
    seat = context.own_seat().id
    report = context.report(seat, subject_of(m.Report("rules_asked"), seat))
    # Each visit is paid for, however soon it follows the last.
    yield from as_report(context, report, [RulesAsked(seat)], step=context.party.revision)


def _play(context: Context, table: Table, move: m.Move) -> Events:
    party, seat = context.party, context.own_seat().id
    if context.envelope.player not in (None, seat):
        raise Refusal("not_yours", Text("You can only play your own cards."))
    if seat in table.round.knocked_out:
        raise Refusal("knocked_out", Text("You're out of this round."))
    if seat not in table.round.counts:
        raise Refusal("not_in_round", Text("You aren't in this round."))
    if not _is_fresh(party, move):
        raise Refusal("stale", Text("Too late: the game has moved on."))
    if isinstance(move, m.Catch) and party.drinks.stage:
        raise Refusal("too_soon", Text("Nobody can be caught until play goes on."))
    too_soon = party.clocks.grace_ends is not None and context.now < party.clocks.grace_ends
    if too_soon and isinstance(move, m.Catch) and move.target != seat and move.target in table.round.exposed:
        raise Refusal("too_soon", Text("Too soon. {name} gets a moment to call it."), move.target)
    return table.decide(seat, move)


def _is_fresh(party: Party, move: m.Move) -> bool:
    # A thumb goes from the card to UNO faster than a view comes back.
    return move.step in (None, party.step) or (isinstance(move, m.CallUno) and move.step == party.step_before)
