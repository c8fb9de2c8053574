"""A guest's own dare or question. Only they and the hosts see it until it is drawn."""

from partyuno.drinks.events import LineApproved, LineWritten
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.parsing.lines import read_line
from partyuno.uno.events import Events
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

handlers = Handlers()


@handlers.on(c.WriteLine)
def _write_line(context: Context, command: c.WriteLine) -> Events:
    seat = context.own_seat().id if command.target is None else command.target
    if seat != context.sender.seat:
        context.require_trust()
        if command.text:
            why = Text("That is {name}'s own choice, on their own phone.")
            raise Refusal("not_yours", why, context.party.seat(seat).id)
    where = Text("Your dare") if command.deck == "dares" else Text("Your question")
    text = read_line(command.text, command.deck, where) if command.text.strip() else ""
    last = {(line.seat, line.deck): line.text for line in context.party.drinks.written}
    if text != last.get((seat, command.deck), ""):
        yield LineWritten(seat, command.deck, text, by_host=context.sender.host)


@handlers.on(c.ApproveLine)
def _approve_line(context: Context, command: c.ApproveLine) -> Events:
    context.require_trust()  # Otherwise its answers would let an acting host guess the words.
    for line in context.party.drinks.written:
        if (line.seat, line.deck, line.text) == (command.target, command.deck, command.text):
            if not line.approved:
                yield LineApproved(line.seat, line.deck)
            return
    raise Refusal("unknown_line", Text("That line has just been changed or deleted."))
