"""Answering a pick, a race, a vote, or the offer to make a rule."""

from partyuno.drinks import events as d
from partyuno.drinks.hidden_drinks import names_a_whole_drink
from partyuno.drinks.prompts import Prompt
from partyuno.drinks.rules import LONGEST_MADE_RULE, MOST_MADE_RULES
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.reading.rule_sets import read_text
from partyuno.party.state.company import prompts_for, targets
from partyuno.uno.events import Events
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

handlers = Handlers()


@handlers.on(c.Give)
def _give(context: Context, command: c.Give) -> Events:
    for prompt, seat in prompts_for(context.party, context.sender):
        if prompt.kind == "chosen" and command.pick in (None, prompt.number):
            return _point_at(context, prompt, seat, command.target)
    raise Refusal("nothing_to_give", Text("You have no drink to give."))


@handlers.on(c.Vote)
def _vote(context: Context, command: c.Vote) -> Events:
    return _point_at(context, *_asked(context, "voted", command.prompt), command.target)


@handlers.on(c.Race)
def _race(context: Context, command: c.Race) -> Events:
    prompt, seat = _asked(context, "slowest", command.prompt)
    return context.overlay().answer(prompt.number, seat, str(command.milliseconds))


@handlers.on(c.MakeRule)
def _make_rule(context: Context, command: c.MakeRule) -> Events:
    party, (prompt, seat) = context.party, _asked(context, "rule", command.prompt)
    if command.offer is not None and command.offer < len(prompt.offers):
        text = prompt.offers[command.offer]
    elif not (text := read_text(command.text, LONGEST_MADE_RULE, Text("Your rule"))):
        raise Refusal("rule_empty", Text("Pick a rule, or type one."))
    if names_a_whole_drink(text):
        raise Refusal(
            "rule_too_strong", Text("A rule can't ask for a shot or a whole drink. Say only what to do.")
        )
    yield d.PromptClosed(prompt.number)
    for oldest in party.made_rules[: 1 - MOST_MADE_RULES]:
        yield d.RuleRemoved(oldest.id)
    yield d.RuleMade(
        party.drinks.next_rule_id, seat, text, prompt.drink.amount.sips, party.round_in_hand, prompt.revision
    )


@handlers.on(c.ClosePrompt)
def _close_prompt(context: Context, command: c.ClosePrompt) -> Events:
    return context.overlay().close(command.number)


def _asked(context: Context, kind: d.PromptKind, number: int) -> tuple[Prompt, SeatId]:
    for prompt, seat in prompts_for(context.party, context.sender):
        if (prompt.kind, prompt.number) == (kind, number):
            return prompt, seat
    raise Refusal("not_asked", Text("Too late: that is over, or already answered."))


def _point_at(context: Context, prompt: Prompt, seat: SeatId, target: SeatId) -> Events:
    if context.party.seat(target).id not in targets(context.party, prompt, seat):
        raise Refusal("bad_target", Text("{name} can't be given this one. Pick another player."), target)
    return context.overlay().answer(prompt.number, seat, target)
