"""Which rules may rest, and what a round's plan makes of a rule. `planner.py` makes the plan."""

from collections.abc import Container, Mapping

from msgspec.structs import replace

from partyuno.drinks.events import Rest, RoundPlanned, RuleId
from partyuno.drinks.prompts import FORMS
from partyuno.drinks.rules import DrinkingRule
from partyuno.drinks.triggers import TRIGGERS, Moment
from partyuno.uno.cards import KIND_NAMED, KINDS_OF_FACE

NOTHING_RESTS = RoundPlanned()

_NEVER_RESTING = ("rules_asked", "called_out")
_KIND_OF_FILTER = KIND_NAMED | {face: kinds[0] for face, kinds in KINDS_OF_FACE.items()}


def may_rest(rule: DrinkingRule, players: int) -> bool:
    """Whether the pace may rest this rule, for some cards or all, or lower its price."""
    is_party_moment = rule.who in FORMS or rule.makes_rule or rule.is_for_blank
    if rule.is_dry or rule.is_big or is_party_moment or rule.when in _NEVER_RESTING or rule.card == "big_hit":
        return False
    kind = _KIND_OF_FILTER.get(rule.card or "")
    return not (kind and (kind.is_heavy or is_kept_skip(kind.face, players)))


def is_kept_skip(face: str, players: int) -> bool:
    """With two players a Skip is too common to be kept whatever it costs."""
    return face == "skip" and players > 2


def rest_for(id: RuleId, rule: DrinkingRule, moment: Moment) -> Rest | None:
    """The entry of a plan that would keep this rule from firing for this moment. None if nothing can."""
    if moment.is_heavy_hit:
        return None
    if rule.card or not TRIGGERS[rule.when].caused_by:
        return Rest(id)
    if moment.card is None:
        # A key that doesn't say which card it was counts as a Skip. A time-out or a catch has no card.
        return Rest(id, "skip") if moment.cause == "reported" else None
    face = KIND_NAMED[moment.card].face
    return Rest(id, "number" if face.isdigit() else face)


def rests(plan: RoundPlanned, id: RuleId, rule: DrinkingRule, moment: Moment) -> bool:
    return bool(plan.resting) and rest_for(id, rule, moment) in plan.resting


def awake(plan: RoundPlanned, rules: Mapping[RuleId, DrinkingRule]) -> dict[RuleId, DrinkingRule]:
    """One that rests only for some cards is among them."""
    return {id: rule for id, rule in rules.items() if Rest(id) not in plan.resting}


def discounted(plan: RoundPlanned, rules: dict[RuleId, DrinkingRule]) -> dict[RuleId, DrinkingRule]:
    """A rule's own words often name its amount, so they go when the price is lowered."""
    lowered = {
        each.rule: replace(rule, sips=each.sips, text=rule.text if rule.keeps_text else "")
        for each in plan.discounts
        if (rule := rules.get(each.rule)) and rule.sips
    }
    return rules | lowered


def without(plan: RoundPlanned, ids: Container[RuleId]) -> RoundPlanned:
    """The plan with these rules back at their full price."""
    return RoundPlanned(
        tuple(each for each in plan.resting if each.rule not in ids),
        tuple(each for each in plan.discounts if each.rule not in ids),
    )
