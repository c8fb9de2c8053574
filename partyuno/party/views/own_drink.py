"""The drinks that wait on a player's phone, added up."""

from collections import Counter
from itertools import takewhile

from msgspec import Struct

from partyuno.drinks.causes import CONTESTS, VOTES
from partyuno.drinks.hidden_drinks import asks_for_alcohol
from partyuno.drinks.pace import Tone, total
from partyuno.drinks.state import Drinks
from partyuno.drinks.tab import Asked, Tab
from partyuno.party.state.memo import remembered
from partyuno.party.state.presets import as_shown
from partyuno.party.views.drinks import amount_term, is_typed, why, why_cut, words_for
from partyuno.party.views.lists import shortened
from partyuno.uno.moves import SeatId
from partyuno.words.encoded_once import EncodedOnce
from partyuno.words.text import Listed, Text, Words

MOST_REASONS = 3

_MAKE_IT_WATER = Text("If it's a drink, make it water")


class OwnDrink(Struct, frozen=True, omit_defaults=True):
    revision: int  # Of the latest.
    tone: Tone
    amount: Text
    why: Text
    words: Text
    cut: Text | None = None
    heavy: bool = False  # The latest is for a hit of four or more cards.


@remembered
def own_drink(tab: Tab, waiting: tuple[Asked, ...]) -> EncodedOnce[OwnDrink]:
    amount, latest_first = total([asked.amount for asked in waiting]), waiting[::-1]
    drink = OwnDrink(
        waiting[-1].revision,
        amount.tone,
        amount_term(amount).label,
        Listed(_reasons(latest_first), "dots"),
        Listed(_words(latest_first, tab.own_pace == "no_alcohol"), "dots"),
        cut=next((why_cut(amount, asked.cut_by) for asked in latest_first if asked.cut_by), None),
        heavy=waiting[-1].drink.heavy,
    )
    return EncodedOnce(drink)


def stage_without_alcohol(drinks: Drinks, seat: SeatId) -> Text | None:
    """For a player who drinks none, in place of a dare or a question on stage that the party typed."""
    prompt = drinks.stage and drinks.in_line()[drinks.stage.number]
    if not (prompt and is_typed(drink := prompt.drink)):
        return None
    if prompt.kind in VOTES and asks_for_alcohol(drink.text):
        # The question is needed for voting, but not beside the result.
        question = [] if drinks.result(prompt.number) else [as_shown(drink.text)]
        return Listed([*question, Text("For you, only water")], "dots")
    if prompt.kind != "dare" or seat not in prompt.seats:
        return None
    if asks_for_alcohol(drink.text):
        return Text("Have some water")
    return Listed([words_for(drink, drink.amount), _MAKE_IT_WATER], "dots")


def _words(waiting: tuple[Asked, ...], no_alcohol: bool) -> list[Words]:
    """The rule's own words, of the latest moment. An older drink's would seem to be about the newer."""
    for asked in takewhile(lambda asked: asked.revision == waiting[0].revision, waiting):
        if no_alcohol and asks_for_alcohol(asked.drink.text):
            continue
        if words := words_for(asked.drink, asked.amount):
            return [_MAKE_IT_WATER, words] if no_alcohol and is_typed(asked.drink) else [words]
    return []


def _reasons(waiting: tuple[Asked, ...]) -> list[Words]:
    """Each with how often it happened. Two rules about one moment count once."""
    moments = dict.fromkeys((asked.revision, _reason(asked)) for asked in waiting)
    reasons = [
        reason if times == 1 else Text("{reason} ×{times}", reason=reason, times=times)
        for reason, times in Counter(reason for _, reason in moments).items()
    ]
    return shortened(reasons, MOST_REASONS, kept=MOST_REASONS)


def _reason(asked: Asked) -> Text:
    # A race or a vote is about the drinker, whoever set it off.
    if asked.drink.cause in CONTESTS or not asked.about_name:
        return why(asked.drink, "of_you")
    return why(asked.drink, "of_them", asked.about_name, asked.partner_name)
