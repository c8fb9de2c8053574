"""What the table is told of a drink."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from partyuno.drinks.events import Drink
from partyuno.drinks.pace import Tone
from partyuno.drinks.triggers import is_big
from partyuno.party.state import notes as n
from partyuno.party.state.seats import Roster
from partyuno.party.views.drinks import amount_term, drops, why, words_for
from partyuno.uno.cards import BLANK
from partyuno.uno.moves import SeatId
from partyuno.words.text import Listed, Plural, Text, Words


class Callout(Struct, frozen=True):
    tone: Tone | Literal["drop"]
    who: Words
    amount: Text
    amount_inline: Text
    why: Text
    words: Words
    loud: bool  # For the whole room. Otherwise it is shown at the drinker's seat.


def for_a_drink(roster: Roster, served: n.DrinkServed) -> Callout:
    drink, amount = served.drink, served.amount
    for_everyone = len(served.seats) > 1 and not served.left_out
    who = Text("Everyone") if for_everyone else _named(roster, served.seats, served.left_out)
    loud = for_everyone or is_big(drink) or _is_a_show(drink)
    return Callout(
        amount.tone,
        who,
        *amount_term(amount),
        _why(roster, drink, served.seats),
        words_for(drink, amount),
        loud,
    )


def for_drops(roster: Roster, served: n.DropsServed) -> Callout:
    drink = served.drink
    who = Text("The glass for all") if served.in_the_middle else _named(roster, served.seats)
    amount = Text("full, and waiting until all have room") if served.waits else drops(drink.amount.sips)
    words = words_for(drink, drink.amount) if drink.keeps_text else ""
    return Callout("drop", who, amount, amount, _why(roster, drink, served.seats), words, _is_a_show(drink))


def _is_a_show(drink: Drink) -> bool:
    """The table has to read it, however little there is to drink."""
    return (
        drink.cause in ("slowest", "voted")
        or not drink.amount.is_alcohol
        or (drink.card == BLANK and drink.keeps_text)
    )


def _why(roster: Roster, drink: Drink, seats: Sequence[SeatId]) -> Text:
    return why(drink, "bare" if seats == (drink.about,) else "of_them", roster.name(drink.about))


def _named(roster: Roster, seats: Sequence[SeatId], left_out: Sequence[SeatId] = ()) -> Words:
    names = [roster.name(seat) for seat in seats]
    if not names:
        return Text("Any volunteer")
    if len(names) <= 3:
        return Listed(names)
    if 0 < len(left_out) <= 2:
        return Text("Everyone but {names}", names=Listed(map(roster.name, left_out)))
    return Listed([*names[:2], Plural("{count} more", "{count} more", len(names) - 2)])
