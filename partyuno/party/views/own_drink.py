"""The drinks that wait on a player's phone, added up."""

from collections import Counter
from functools import lru_cache

from msgspec import Struct

from partyuno.drinks.pace import Tone, total
from partyuno.drinks.tab import Asked
from partyuno.party.state.presets import OUR_WORDS
from partyuno.party.views.drinks import amount_term, why, words_for
from partyuno.words.passage import Passage
from partyuno.words.text import Listed, Plural, Text, Words

MOST_REASONS = 6


class OwnDrink(Struct, frozen=True):
    revision: int  # Of the latest.
    tone: Tone
    amount: Text
    why: Text
    words: Text


@lru_cache(maxsize=4096)
def own_drink(waiting: tuple[Asked, ...], no_alcohol: bool) -> Passage[OwnDrink]:
    amount = total([asked.amount for asked in waiting])
    latest_first = waiting[::-1]
    reasons = [
        reason if times == 1 else Text("{reason} ×{times}", reason=reason, times=times)
        for reason, times in list(_reasons(latest_first).items())[:MOST_REASONS]
    ]
    dares = [each for each in latest_first if each.drink.dare or each.amount.tone == "dare"]
    words: list[Words] = [
        *filter(None, dict.fromkeys(words_for(each.drink, each.amount) for each in (*dares, *latest_first)))
    ]
    del words[MOST_REASONS:]
    # What a party typed can say anything, in any language. Our own words never ask for alcohol here.
    if no_alcohol and words and any(each.drink.text and each.drink.text not in OUR_WORDS for each in waiting):
        words.insert(0, Text("If it's a drink, make it water"))
    label = amount_term(amount).label
    if dares and amount.tone != "dare":
        label = Plural("{amount} + {count} dare", "{amount} + {count} dares", len(dares), amount=label)
    return Passage(
        OwnDrink(waiting[-1].revision, amount.tone, label, Listed(reasons, "dots"), Listed(words, "dots"))
    )


def _reasons(waiting: tuple[Asked, ...]) -> Counter[Text]:
    """How often each happened. Two rules about one moment count once."""
    moments = dict.fromkeys((asked.revision, _reason(asked)) for asked in waiting)
    return Counter(reason for _, reason in moments)


def _reason(asked: Asked) -> Text:
    if asked.drink.cause in ("slowest", "voted"):  # Whoever set it off, this is about the drinker.
        return why(asked.drink, "of_you")
    return why(asked.drink, "of_them", asked.about_name) if asked.about_name else why(asked.drink, "of_you")
