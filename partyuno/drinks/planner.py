"""At a deal, works out which rules fit the pace. Every cost here is in sips a player, over one round."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinks.drinkers import Drinkers
from partyuno.drinks.events import Discount, Rest, RoundPlanned, RuleId
from partyuno.drinks.pace import Pace
from partyuno.drinks.past_rounds import PastRound
from partyuno.drinks.resting import NOTHING_RESTS, is_kept_skip, may_rest, rest_for, without
from partyuno.drinks.rules import DrinkingRule
from partyuno.drinks.state import Drinks
from partyuno.uno.decks.deck import Deck

# Luck is uneven, so this share of an allowance is left unplanned for the unlucky.
MARGIN = 1 / 4


class Outlook(Struct, frozen=True):
    """What a plan is made from."""

    pace: Pace
    players: int
    room: float  # The players' mean room for small drinks.
    past: Sequence[PastRound]

    @property
    def budget(self) -> float:
        refill = fmean(round.seconds for round in self.past) / self.pace.seconds_a_sip
        return self.room + refill - MARGIN * self.pace.holds


def plan_for(
    drinks: Drinks,
    rules: Mapping[RuleId, DrinkingRule],
    drinkers: Drinkers,
    pace: Pace,
    now: float,
    deck: Deck,
) -> RoundPlanned:
    """It goes by the party's allowances alone, so that no private choice shows in it."""
    spent = [pace.spent(drinks.tabs[seat].allowance, now) for seat in drinkers.among(drinkers.circle)]
    if not (spent and drinks.past_rounds):
        return NOTHING_RESTS
    room = pace.most_at_once(big=False) - fmean(spent)
    past = [round.with_cards_of(deck) for round in drinks.past_rounds.values()]
    return _fitted(rules, Outlook(pace, len(drinkers.circle), room, past), drinks.woken)


def _fitted(rules: Mapping[RuleId, DrinkingRule], outlook: Outlook, woken: Container[RuleId]) -> RoundPlanned:
    """Makes the commonest rule cheaper, and then rests it, and so on until what is left fits."""
    drinking = {id: rule for id, rule in rules.items() if rule.calls_a_drink}
    prices = {id: rule.amount.paced_sips for id, rule in drinking.items()}
    times = {id: _times_called(id, rule, outlook) for id, rule in drinking.items()}
    restable = {
        rest: count
        for id, rule in drinking.items()
        if may_rest(rule, outlook.players) and id not in woken
        for rest, count in times[id].items()
        if rest and count and not is_kept_skip(rest.cards, outlook.players)
    }
    excess = sum(prices[id] * sum(times[id].values()) for id in drinking) - outlook.budget
    resting: list[Rest] = []
    for rest in sorted(restable, key=restable.__getitem__, reverse=True):
        while excess > 0 and prices[rest.rule] > 1:
            prices[rest.rule] -= 1
            excess -= sum(times[rest.rule].values())
        if excess > 0:
            resting.append(rest)
            excess -= times[rest.rule].pop(rest)
    resting = _sparing_the_last_rule(resting, drinking)
    discounts = (
        Discount(id, sips)
        for id, sips in prices.items()
        if sips < drinking[id].sips and Rest(id) not in resting
    )
    return RoundPlanned(tuple(resting), tuple(discounts))


def likely_first_rest(
    rules: Mapping[RuleId, DrinkingRule], pace: Pace, players: int, woken: Container[RuleId], usual: PastRound
) -> Rest | None:
    """What would rest first in a usual round, once the allowances that a night starts with are used."""
    outlook = Outlook(pace, players, room=MARGIN * pace.holds + 1, past=[usual])
    return next(iter(_fitted(rules, outlook, woken).resting), None)


def _times_called(id: RuleId, rule: DrinkingRule, outlook: Outlook) -> dict[Rest | None, float]:
    """How often a player pays the rule's price in a round, by the entry that would rest it."""
    totals = defaultdict[Rest | None, float](float)
    one_sip = replace(rule, sips=1, finish=False, shots=0)
    for round in outlook.past:
        for moment, count in round.moments.items():
            if amount := one_sip.amount_for(moment, id):
                totals[rest_for(id, rule, moment)] += count * amount.sips
    share = rule.drinkers_among(outlook.players) / outlook.players
    return {
        rest: total * share / max(1, sum(rest not in each.unreported for each in outlook.past))
        for rest, total in totals.items()
    }


def _sparing_the_last_rule(resting: list[Rest], rules: Mapping[RuleId, DrinkingRule]) -> list[Rest]:
    """A drinking game keeps at least one whole rule."""
    left = [id for id in rules if Rest(id) not in resting]
    if not resting or len(left) > 1:
        return resting
    return list(without(RoundPlanned(tuple(resting)), left or [resting[-1].rule]).resting)
