"""The one gate: a party and a command give the next party and its events, or a refusal."""

from msgspec import Struct

from partyuno.party import moves as playing
from partyuno.party.commands import (
    claims,
    drinking,
    hosting,
    hosts,
    prompts,
    rounds,
    rule_changes,
    seating,
    stage,
    stakes,
    written_lines,
)
from partyuno.party.commands.context import Context
from partyuno.party.commands.types import Command, Envelope, HostCommand, InnerCommand
from partyuno.party.reports import drinks_due, edits
from partyuno.party.reports.camera import answers, between_rounds, start_stop
from partyuno.party.reports.camera.after_command import keep_in_step
from partyuno.party.state.apply import apply
from partyuno.party.state.draft import Draft
from partyuno.party.state.party import Party
from partyuno.party.state.presence import Presence
from partyuno.party.state.seats import Sender
from partyuno.uno.chance import Chance
from partyuno.uno.events import Event
from partyuno.uno.moves import Move
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

STALE_AFTER_SECONDS = 10
NO_ENVELOPE = Envelope(id=0)

HANDLERS = (
    playing.handlers
    | edits.handlers
    | rounds.handlers
    | seating.handlers
    | claims.handlers
    | hosts.handlers
    | hosting.handlers
    | drinking.handlers
    | prompts.handlers
    | stage.handlers
    | stakes.handlers
    | written_lines.handlers
    | rule_changes.handlers
    | start_stop.handlers
    | answers.handlers
    | between_rounds.handlers
    | drinks_due.handlers
)


class Decision(Struct, frozen=True):
    party: Party
    events: list[Event]


def decide(
    party: Party,
    sender: Sender,
    command: Move | Command,
    now: float,
    chance: Chance,
    envelope: Envelope = NO_ENVELOPE,
    online: Presence | None = None,
    has_stage: bool = True,
) -> Decision:
    """Leaves `party` as it is, so a refusal or a failed save needs no undoing."""
    draft = Draft(party, now)
    context = Context(draft.party, sender, envelope, now, chance, online, has_stage)
    try:
        _admit(context, command)
        apply(draft, HANDLERS[type(command)](context, command))
        apply(draft, rounds.follow_seats(context, party))
        if draft.party.people.newcomers:
            apply(draft, hosts.meet_newcomers(context))
        _follow_on(draft, context)
        if draft.party.camera:
            apply(draft, keep_in_step(context, party, draft.events.copy()))
        if has_stage and (draft.party.drinks.prompts or draft.party.drinks.results or party.drinks.stage):
            apply(draft, stage.follow_prompts(context, party))
    except Refusal as refusal:
        if refusal.about is None:
            raise
        raise Refusal(refusal.reason, refusal.text.fill(name=party.name(refusal.about))) from None
    return Decision(draft.finish(), draft.events)


def _follow_on(draft: Draft, context: Context) -> None:
    """Cards that a rule deals can put a player out, and that can fire more rules."""
    heard = 0
    while True:
        if draft.party.playing:
            apply(draft, context.table().follow_position())
        if not (draft.recording.report and draft.recording.report.drinks_wait):
            apply(draft, drinking.drinks_after(context, draft.events[heard:]))
        if not draft.party.drinks.cards_owed or stakes.take_a_commit_of_their_own(draft.party):
            return
        heard = len(draft.events)
        apply(draft, stakes.settle(context))


def _admit(context: Context, command: Move | Command) -> None:
    if isinstance(command, InnerCommand):
        return
    if not context.sender.id:
        raise Refusal("watching", Text("You are watching. Join the party to take part."))
    if isinstance(command, HostCommand):
        context.require_host()
    if context.envelope.waited > STALE_AFTER_SECONDS:
        raise Refusal("stale", Text("That tap was made while you were offline, so it didn't count."))
