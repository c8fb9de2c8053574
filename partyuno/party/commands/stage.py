"""Keeps the stage in step with the prompts, whichever command opened, closed or undid one."""

from partyuno.drinks import events as d
from partyuno.drinks.prompts import Prompt
from partyuno.drinks.stage import CARD_LANDS_SECONDS, WINNER_SECONDS, Stage
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.state.party import Party
from partyuno.uno.events import Events

handlers = Handlers()


def follow_prompts(context: Context, before: Party) -> Events:
    party, drinks = context.party, context.party.drinks
    if party.seats is not before.seats:
        yield from _excuse_absent(party)
    in_line = drinks.in_line()
    if drinks.stage and drinks.stage.number not in in_line:
        yield d.StageLeft()
    if in_line and not drinks.stage:
        first = next(iter(in_line.values()))
        yield d.StageTaken(first.number, _lead_in(party, first, before.drinks.stage))


@handlers.on(c.MoveStageOn)
def _move_stage_on(context: Context, _: c.MoveStageOn) -> Events:
    if context.party.drinks.stage:
        yield d.StageLeft()


@handlers.on(c.SkipPrompt)
def _skip_prompt(context: Context, command: c.SkipPrompt) -> Events:
    """A second tap, or one that comes just after the last answer, skips nothing."""
    drinks = context.party.drinks
    if drinks.stage and drinks.stage.number == command.prompt and not drinks.result(command.prompt):
        yield d.PromptClosed(command.prompt)
        yield d.StageLeft(skipped=True)


def _excuse_absent(party: Party) -> Events:
    for prompt in party.drinks.prompts:
        for id in prompt.seats:
            seat = party.seats.get(id)
            # A bot that stands in can pick someone, but it can't race, vote or do a dare.
            if seat is None or seat.sitting_out or (seat.stand_in and prompt.form.holds_the_table):
                yield d.SeatExcused(prompt.number, id)


def _lead_in(party: Party, prompt: Prompt, last: Stage | None) -> float:
    """How long the screens have for what set the prompt off. One that follows another needs no time."""
    if prompt.revision == party.round_ended_in and not (last and last.revision == prompt.revision):
        return WINNER_SECONDS
    return 0 if last else CARD_LANDS_SECONDS
