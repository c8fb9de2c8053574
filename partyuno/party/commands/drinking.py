"""Where the party meets the overlay: who is there to drink, and each player's own choices."""

from collections.abc import Sequence

from partyuno.drinks.overlay import assign, fired_by, pour
from partyuno.drinks.triggers import moments_in
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.state import events as p
from partyuno.party.state.company import company, pick_targets, picks_for
from partyuno.uno.events import Event, Events, HiddenEvent
from partyuno.uno.refusal import Refusal
from partyuno.uno.table_kinds import known_counts
from partyuno.words.text import Text

handlers = Handlers()


def drinks_after(context: Context, events: Sequence[Event]) -> Events:
    party = context.party
    if not (rules := party.settings.drinking_rules_in_force()):
        return
    cards_held = known_counts(party.game.round) or {}
    for event in events:
        if isinstance(event, HiddenEvent):
            continue
        for moment in moments_in(event, cards_held):
            for rule, drink in fired_by(moment, rules):
                yield from assign(rule, drink, company(party), party.settings.pace, context.now)


@handlers.on(c.Give)
def _give(context: Context, command: c.Give) -> Events:
    party = context.party
    pick = next(
        (pick for pick in picks_for(party, context.sender) if command.pick in (None, pick.number)), None
    )
    if pick is None:
        raise Refusal("nothing_to_give", Text("You have no drink to give."))
    if party.seat(command.target).id not in pick_targets(party, pick):
        raise Refusal(
            "bad_target", Text("{name} can't be given this one. Pick another player."), command.target
        )
    yield p.PickClosed(pick.number)
    yield from pour(pick.drink, [command.target], company(party), party.settings.pace, context.now)


@handlers.on(c.PassDrink)
def _pass_drink(context: Context, _: c.PassDrink) -> Events:
    seat = context.own_seat().id
    burst = context.party.tabs[seat].last_burst
    if burst and not burst[-1].passed:
        yield p.DrinkPassed(seat)


@handlers.on(c.SetOwnPace)
def _set_own_pace(context: Context, command: c.SetOwnPace) -> Events:
    seat = context.seat_to_change(command.target)
    if seat.id != context.sender.seat and seat.kind != "phoneless":
        raise Refusal("not_yours", Text("That is {name}'s own choice, on their own phone."), seat.id)
    yield p.OwnPaceChosen(seat.id, command.pace)
