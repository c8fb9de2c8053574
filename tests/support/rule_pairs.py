"""House rules in few enough sets to play them all, and such that every two values meet in one."""

from itertools import combinations, product
from random import Random

import pytest

from partyuno.uno.house_rules import HOUSE_RULES
from tests.support.thorough import cases


def telling_values(rule):
    """All of a choice's values. Of a range: its ends, the first step from none, and the middle."""
    values = list(rule.values)
    return values if len(values) <= 8 else [values[0], values[1], values[len(values) // 2], values[-1]]


def pairs_in(rules):
    return set(combinations(rules.items(), 2))


def covering_rule_sets(values):
    random, chosen = Random(0), []
    missing = {
        ((one, a), (other, b))
        for one, other in combinations(values, 2)
        for a, b in product(values[one], values[other])
    }
    while missing:
        seed_pair = dict(min(missing, key=str))
        tries = [{key: random.choice(each) for key, each in values.items()} | seed_pair for _ in range(15)]
        chosen.append(max(tries, key=lambda rules: len(pairs_in(rules) & missing)))
        missing -= pairs_in(chosen[-1])
    return chosen


def every_pair(values_of):
    sets = covering_rule_sets({key: values_of(rule) for key, rule in HOUSE_RULES.items()})
    seeded = list(enumerate(sets))
    by_deck = sorted(seeded, key=lambda each: each[1]["deck"])  # So that the everyday quarter has each box.
    rest = [each for place, each in enumerate(by_deck) if place % 4]
    return pytest.mark.parametrize(("seed", "house_rules"), cases(by_deck[::4], rest), ids=lambda _: "")


def few_values(rule):
    """For slower tests: of a range, only its first step and its ends."""
    values = list(rule.values)
    return values if len(values) <= 4 else [values[0], values[1], values[-1]]


EVERY_PAIR, EVERY_PAIR_OF_A_FEW = every_pair(telling_values), every_pair(few_values)


def players_for(house_rules, wanted):
    return max(4, wanted + wanted % 2) if house_rules["teams"] else wanted


def may_never_end(house_rules):
    """Without its knock-out, No Mercy's hands can grow until the piles are empty."""
    return house_rules["deck"] == "no_mercy" and not house_rules["hand_limit"]
