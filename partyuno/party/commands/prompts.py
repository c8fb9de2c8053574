"""Answering a pick, a race, a vote, a dare, or the offer to make a rule."""

from partyuno.drinking_rules.rule import LONGEST_MADE_RULE, MOST_MADE_RULES
from partyuno.drinks import events as d
from partyuno.drinks.prompts import DONE, PASSED, SIDES, Prompt
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.parsing.json_input import read_text
from partyuno.party.state.who_is_asked import prompts_for, targets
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
    raise Refusal("nothing_to_give", Text("You have nothing to give."))


@handlers.on(c.Vote)
def _vote(context: Context, command: c.Vote) -> Events:
    return _point_at(context, *_asked(context, "voted", command.prompt), command.target)


@handlers.on(c.TakeSide)
def _take_side(context: Context, command: c.TakeSide) -> Events:
    prompt, seat = _asked(context, "minority", command.prompt)
    return context.overlay().answer(prompt.number, seat, SIDES[command.side])


@handlers.on(c.NameLosers)
def _name_losers(context: Context, command: c.NameLosers) -> Events:
    for prompt in context.party.drinks.prompts:
        if prompt.at_the_table and prompt.number == command.prompt:
            named = {context.party.seat(seat).id for seat in command.seats}
            if prompt.kind == "minority" and 2 * len(named) >= len(prompt.seats):
                raise Refusal("bad_target", Text("The smaller side has fewer than half the players."))
            return context.overlay().close(prompt.number, [seat for seat in prompt.seats if seat in named])
    raise _not_asked()


@handlers.on(c.Race)
def _race(context: Context, command: c.Race) -> Events:
    prompt, seat = _asked(context, "slowest", command.prompt)
    return context.overlay().answer(prompt.number, seat, str(command.milliseconds))


@handlers.on(c.MakeRule)
def _make_rule(context: Context, command: c.MakeRule) -> Events:
    prompt, seat = _asked(context, "rule", command.prompt)
    if command.offer is not None and command.offer < len(prompt.offers):
        text = prompt.offers[command.offer]
    elif not (text := read_text(command.text, LONGEST_MADE_RULE, Text("Your rule"))):
        raise Refusal("rule_empty", Text("Pick a rule, or type one."))
    return _rule_made(context, prompt, seat, text)


@handlers.on(c.DraftRule)
def _draft_rule(context: Context, command: c.DraftRule) -> Events:
    prompt, _ = _asked(context, "rule", command.prompt)
    text = read_text(command.text[:LONGEST_MADE_RULE], LONGEST_MADE_RULE, Text("Your rule"))
    yield d.RuleDrafted(prompt.number, text)


@handlers.on(c.AnswerDare)
def _answer_dare(context: Context, command: c.AnswerDare) -> Events:
    prompt, seat = _asked(context, "dare", command.prompt, command.seat)
    return context.overlay().answer(prompt.number, seat, DONE if command.done else PASSED)


@handlers.on(c.ClosePrompt)
def _close_prompt(context: Context, command: c.ClosePrompt) -> Events:
    prompt = context.party.drinks.prompt(command.number)
    if context.has_stage and prompt.kind == "rule" and prompt.waiting_for:
        return _rule_made(context, prompt, prompt.waiting_for[0], prompt.draft or prompt.offers[0])
    return context.overlay().close(command.number)


def _rule_made(context: Context, prompt: Prompt, seat: SeatId, text: str) -> Events:
    party = context.party
    if context.has_stage:
        yield d.PromptDecided(prompt.number, rule=text)
    yield d.PromptClosed(prompt.number)
    for oldest in party.made_rules[: 1 - MOST_MADE_RULES]:
        yield d.RuleRemoved(oldest.id)
    id, drink = party.drinks.next_rule_id, prompt.drink
    yield d.RuleMade(
        id, seat, text, drink.amount.sips, party.round_in_hand, prompt.revision, drink.key, drink.amount.cards
    )


def _asked(
    context: Context, kind: d.PromptKind, number: int, for_seat: SeatId | None = None
) -> tuple[Prompt, SeatId]:
    for prompt, seat in prompts_for(context.party, context.sender):
        if (prompt.kind, prompt.number) == (kind, number) and for_seat in (None, seat):
            return prompt, seat
    raise _not_asked()


def _not_asked() -> Refusal:
    return Refusal("not_asked", Text("Too late: that is over, or already answered."))


def _point_at(context: Context, prompt: Prompt, seat: SeatId, target: SeatId) -> Events:
    if context.party.seat(target).id not in targets(context.party, prompt, seat):
        raise Refusal("bad_target", Text("{name} can't be given this one. Pick another player."), target)
    return context.overlay().answer(prompt.number, seat, target)
