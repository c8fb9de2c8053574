"""A move on its way to the table: is it fresh, whom is it for, and has someone already reported it?"""

from partyuno.drinks.events import RuleBroken, RuleId, RulesAsked
from partyuno.drinks.rules import DrinkingRule
from partyuno.drinks.triggers import TRIGGERS
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.commands.reports import MERGE_SECONDS, as_report, subject_of
from partyuno.party.state import events as p
from partyuno.party.state.party import Party
from partyuno.party.state.undo import may_undo, undoable
from partyuno.uno import moves as m
from partyuno.uno.events import Event, Events
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal, quoted, suggestion
from partyuno.uno.table import Table
from partyuno.words.text import Text

handlers = Handlers()


@handlers.on(*m.MOVES)
def _move(context: Context, move: m.Move) -> Events:
    if isinstance(move, m.Report):
        if move.moment not in TRIGGERS:
            hint = suggestion(move.moment, TRIGGERS)
            raise Refusal(
                "unknown_moment",
                Text("There is no moment {moment}. {hint}", moment=quoted(move.moment), hint=hint),
            )
        if move.moment in ("rules_asked", "called_out"):
            return _call_out(context, move)
    table, party = context.table(), context.party
    if context.envelope.round not in (None, party.game.number):
        raise Refusal("round_over", Text("That was for a round that is over."))
    if party.paused_at is not None:
        raise Refusal("paused", Text("The host has paused the game."))
    return _play(context, table, move) if table.holds_cards else _report(context, table, move)


@handlers.on(c.AskRules)
def _ask_rules(context: Context, _: c.AskRules) -> Events:
    seat = context.own_seat().id
    report = p.Reported(context.sender.id, seat, subject_of(m.Report("rules_asked"), seat))
    # Each visit is paid for, however soon it follows the last.
    yield from as_report(context, report, [RulesAsked(seat)], step=context.party.revision)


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
    yield p.ReportUndone(entry.revision, context.sender.id)
    if (round := context.party.playing) and len(set(round.seats) & set(context.party.players())) < 2:
        raise Refusal("too_few_players", Text("Too few of that round's players are left to reopen it."))


def _play(context: Context, table: Table, move: m.Move) -> Events:
    party, seat = context.party, context.own_seat().id
    if context.envelope.player not in (None, seat):
        raise Refusal("not_yours", Text("You can only play your own cards."))
    if seat not in table.round.counts:
        raise Refusal("not_in_round", Text("You aren't in this round."))
    if not _is_fresh(party, move):
        raise Refusal("stale", Text("Too late: the game has moved on."))
    too_soon = party.clocks.grace_ends is not None and context.now < party.clocks.grace_ends
    if too_soon and isinstance(move, m.Catch) and move.target != seat and move.target in table.round.exposed:
        raise Refusal("too_soon", Text("Too soon. {name} gets a moment to call it."), move.target)
    return table.decide(seat, move)


def _is_fresh(party: Party, move: m.Move) -> bool:
    # A thumb goes from the card to UNO faster than a view comes back.
    return move.step in (None, party.step) or (isinstance(move, m.CallUno) and move.step == party.step_before)


def _report(context: Context, table: Table, move: m.Move) -> Events:
    if move.step is not None and move.step < context.party.first_step:
        raise Refusal("round_over", Text("That was for a round that is over."))
    if move.step is not None and _is_long_superseded(context, move.step):
        raise Refusal("stale", Text("Too late: the game has moved on."))
    player = context.envelope.player or context.sender.seat
    match move:
        case m.Flip() | m.Correct() | m.ChooseColor():
            about = move.target if isinstance(move, m.Correct) else None
        case m.RoundOver(winner=about) | m.Catch(target=about):
            pass
        case _:
            about = _about(context, move)
            table.round.check_seat(about)
    if context.envelope.player:
        context.party.seat(player)
    report = p.Reported(context.sender.id, about, subject_of(move, about))
    yield from as_report(context, report, table.decide(player or about or "", move), move.step)


def _is_long_superseded(context: Context, step: int) -> bool:
    later = (entry for entry in context.party.history if entry.revision > step)
    return any(context.now - entry.at > MERGE_SECONDS for entry in later)


def _about(context: Context, move: m.Move) -> SeatId:
    target = move.target if isinstance(move, m.Report) else None
    return target or context.envelope.player or context.own_seat().id


def _call_out(context: Context, move: m.Report) -> Events:
    seat = context.party.seat(_about(context, move)).id
    event: Event = RulesAsked(seat)
    subject = subject_of(move, seat)
    if move.moment == "called_out":
        id, rule = _broken_rule(context.party, move)
        event, subject = RuleBroken(seat, id, rule.text), f"called_out {id} {seat}"
    yield from as_report(context, p.Reported(context.sender.id, seat, subject), [event], move.step)


def _broken_rule(party: Party, move: m.Report) -> tuple[RuleId, DrinkingRule]:
    buttons = {id: rule for id, rule in party.drinking_rules_in_force().items() if rule.when == "called_out"}
    if move.rule_id is not None:
        if move.rule_id not in buttons:
            raise Refusal("unknown_rule", Text("That rule is no longer in force."))
        return move.rule_id, buttons[move.rule_id]
    listed = {place: id for place, id in enumerate(party.drinks.rule_ids) if id in buttons}
    place = next(iter(listed)) if move.rule is None and len(listed) == 1 else move.rule
    if place not in listed:
        raise Refusal("unknown_rule", Text("Name one of this party's call-out buttons with “rule”."))
    return listed[place], buttons[listed[place]]
