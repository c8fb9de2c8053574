"""What the table is told of a drink."""

from collections.abc import Sequence

from msgspec import Struct

from partyuno.drinks.amount_words import amount_term
from partyuno.drinks.events import Drink
from partyuno.drinks.pace import Unit
from partyuno.drinks.triggers import is_big
from partyuno.party.state import notes as n
from partyuno.party.state.seats import Roster
from partyuno.party.views.drinks import in_all, shows_typed_words, why, words_for
from partyuno.party_games import GAME_FOR_CAUSE, GAME_FOR_OUTCOME
from partyuno.uno.cards import KIND, Card
from partyuno.uno.moves import SeatId
from partyuno.words.text import Listed, Plural, Text, Words

MOST_NAMES = 3


class CallView(Struct, frozen=True, omit_defaults=True):
    unit: Unit
    who: Words
    amount: Text
    why: Text
    words: Words
    sips: int = 0
    in_all: Text | None = None  # With what was called for the same card before it was corrected.
    typed: bool = False  # Its words were, at this party.
    card: Card | None = None  # The one that caused it, where that is known.
    big: bool = False  # A big moment or a heavy hit, which the whole room should look up for.
    staged: bool = False  # The stage shows it, so nothing else needs to.


def for_a_drink(roster: Roster, served: n.DrinkServed) -> CallView:
    drink, amount = served.drink, served.amount
    game = GAME_FOR_OUTCOME.get(type(drink.outcome)) or GAME_FOR_CAUSE.get(drink.cause or "")
    for_everyone = len(served.seats) > 1 and not served.left_out
    return CallView(
        amount.unit,
        Text("Everyone") if for_everyone else named(roster, served.seats, served.left_out),
        amount_term(amount).label,
        _why(roster, drink, served.seats),
        words_for(drink, amount),
        sips=amount.sips,
        in_all=in_all(served.in_all) if served.in_all else None,
        typed=shows_typed_words(drink, amount),
        card=drink.card if drink.card in KIND else None,
        big=not amount.water and (is_big(drink) or drink.heavy),
        staged=bool(game and game.holds_the_table and served.seats),
    )


def _why(roster: Roster, drink: Drink, seats: Sequence[SeatId]) -> Text:
    partner = roster.name(drink.partner) if drink.partner else ""
    return why(drink, "bare" if seats == (drink.about,) else "of_them", roster.name(drink.about), partner)


def named(roster: Roster, seats: Sequence[SeatId], left_out: Sequence[SeatId] = ()) -> Words:
    names = [roster.name(seat) for seat in seats]
    if not names:
        return Text("Any volunteer")
    if len(names) > MOST_NAMES and 0 < len(left_out) <= 2:
        return Text("Everyone but {names}", names=Listed(map(roster.name, left_out)))
    return Listed(shortened(names, MOST_NAMES, kept=MOST_NAMES - 1))


def shortened(items: Sequence[Words], most: int, kept: int) -> list[Words]:
    """Past `most` items, the first `kept` are named and the rest are counted."""
    if len(items) <= most:
        return list(items)
    return [*items[:kept], Plural("{count} more", "{count} more", len(items) - kept)]
