"""Where the party meets the overlay: who is there to drink, and each player's own choices."""

from collections.abc import Container, Mapping, Sequence
from typing import TypeAlias

from partyuno.drinks import events as d
from partyuno.drinks.overlay import fired_by
from partyuno.drinks.triggers import CAUSING_MOMENTS, Moment, moments_in
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.state.events import Reported
from partyuno.uno.events import Event, Events
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal
from partyuno.uno.table_kinds import TABLES
from partyuno.words.text import Text

handlers = Handlers()


# A rule, and the seat that decides who drinks for it. Two drinks with the same one fall on the same people.
Liability: TypeAlias = tuple[d.RuleId | None, SeatId | None]


def drinks_after(context: Context, events: Sequence[Event], called: Container[Liability] = ()) -> Events:
    if not (in_force := context.party.drinking_rules_in_force()):
        return
    if events and isinstance(events[0], Reported) and events[0].doubtful:
        return
    plan = context.party.plan
    fired = [each for moment in _moments(context, events) for each in fired_by(moment, in_force, plan)]
    if called:
        fired = [(rule, drink) for rule, drink in fired if liability(context, drink) not in called]
    if fired:
        yield from context.overlay().assign_all(fired)


def liability(context: Context, drink: d.Drink) -> Liability:
    rule = None if drink.rule is None else context.party.listed_rules().get(drink.rule)
    if rule is None or rule.depends_on_player:
        return drink.rule, drink.about
    return drink.rule, drink.following if rule.who == "next" else None


def liabilities(context: Context, events: Sequence[Event]) -> set[Liability]:
    """By every listed rule, since one may have been switched off after it fired."""
    listed = context.party.listed_rules()
    return {
        liability(context, drink)
        for moment in _moments(context, events)
        for _, drink in fired_by(moment, listed)
    }


def depends_on_who(context: Context, events: Sequence[Event]) -> bool:
    """Whether these would cost a drink that falls on someone else if the turn is wrong."""
    in_force, plan = context.party.drinking_rules_in_force(), context.party.plan
    fired = (drink for moment in _moments(context, events) for _, drink in fired_by(moment, in_force, plan))
    return any(liability(context, drink)[1] for drink in fired)


def _moments(context: Context, events: Sequence[Event]) -> list[Moment]:
    round = context.party.game.round
    cards_held: Mapping[SeatId, int | None] = {}
    if round:
        cards_held = round.cards_held if TABLES[round.table].counts_cards else dict.fromkeys(round.circle)
    return [
        moment
        for event in events
        if type(event) in CAUSING_MOMENTS
        for moment in moments_in(event, cards_held)
    ]


@handlers.on(c.PassDrink, c.TakeDrink)
def _tap_away(context: Context, command: c.PassDrink | c.TakeDrink) -> Events:
    seat = context.own_seat().id
    waiting = context.party.drinks.tabs[seat].waiting(context.now)
    seen = dict.fromkeys(
        each.revision for each in waiting if command.through is None or each.revision <= command.through
    )
    if seen:
        yield (d.DrinkPassed if isinstance(command, c.PassDrink) else d.DrinkTaken)(seat, tuple(seen))


@handlers.on(c.SetOwnPace)
def _set_own_pace(context: Context, command: c.SetOwnPace) -> Events:
    seat = context.seat_to_change(command.target)
    if seat.id != context.sender.seat and seat.kind != "phoneless":
        raise Refusal("not_yours", Text("That is {name}'s own choice, on their own phone."), seat.id)
    yield d.OwnPaceChosen(seat.id, command.pace)
