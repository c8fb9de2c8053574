"""Where the party meets the overlay: who is there to drink, and each player's own choices."""

from collections.abc import Sequence

from partyuno.drinks.overlay import Company, assign, fired_by, pour
from partyuno.drinks.triggers import moments_in
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Handlers, Request
from partyuno.party.state import events as p
from partyuno.party.state.party import Party, Pick
from partyuno.party.state.seats import Sender
from partyuno.uno.events import Event, Events, HiddenEvent
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal

handlers = Handlers()


def drinks_after(request: Request, events: Sequence[Event]) -> Events:
    party = request.party
    if not (rules := party.settings.rules_in_force()):
        return
    round = party.game.round
    cards_held = round.counts if round and round.table != "moments" else {}
    for event in events:
        if isinstance(event, HiddenEvent):
            continue
        for moment in moments_in(event, cards_held):
            for rule, drink in fired_by(moment, rules):
                yield from assign(rule, drink, _company(party), party.settings.pace, request.now)


def picks_for(party: Party, sender: Sender) -> list[Pick]:
    """Your own, and those of seats that have no phone to make them on."""
    return [
        pick
        for pick in party.picks
        if pick.drink.about == sender.seat
        or (sender.id and party.seats[pick.drink.about].kind == "phoneless")
    ]


def pick_targets(party: Party, pick: Pick) -> list[SeatId]:
    return _company(party).pickable_by(pick.drink.about)


@handlers.on(c.Give)
def _give(request: Request, command: c.Give) -> Events:
    party = request.party
    pick = next(
        (pick for pick in picks_for(party, request.sender) if command.pick in (None, pick.number)), None
    )
    if pick is None:
        raise Refusal("nothing_to_give", "You have no drink to give.")
    if party.seat(command.target).id not in pick_targets(party, pick):
        raise Refusal("bad_target", "{name} can't be given this one. Pick another player.", command.target)
    yield p.PickClosed(pick.number)
    yield from pour(pick.drink, [command.target], _company(party), party.settings.pace, request.now)


@handlers.on(c.PassDrink)
def _pass_drink(request: Request, _: c.PassDrink) -> Events:
    seat = request.own_seat().id
    drink = request.party.tabs[seat].on_screen
    if drink and not drink.passed:
        yield p.DrinkPassed(seat)


@handlers.on(c.SetOwnPace)
def _set_own_pace(request: Request, command: c.SetOwnPace) -> Events:
    seat = request.seat_to_change(command.target)
    if seat.id != request.sender.seat and seat.kind != "phoneless":
        raise Refusal("not_yours", "That is {name}'s own choice, on their own phone.", seat.id)
    yield p.OwnPaceChosen(seat.id, command.pace)


def _company(party: Party) -> Company:
    round, seats = party.playing, party.seats.values()
    bots_play = party.table == "digital"
    return Company(
        circle=round.seats if round else party.players(),
        abstaining=frozenset(
            seat.id for seat in seats if (bots_play and seat.is_automatic) or seat.kind == "bot"
        ),
        phoneless=frozenset(seat.id for seat in seats if seat.kind == "phoneless"),
        tabs=party.tabs,
    )
