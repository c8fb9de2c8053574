"""Resting the rules that don't fit the pace, and waking them."""

from partyuno.drinks import events as d
from partyuno.drinks.obstacles import can_fire
from partyuno.drinks.pace import PACES
from partyuno.drinks.planner import plan_for
from partyuno.drinks.resting import NOTHING_RESTS
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.state.who_is_asked import drinkers_at
from partyuno.uno.events import Events
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

handlers = Handlers()


def plan_the_round(context: Context) -> Events:
    party, setup = context.party, context.party.setup
    if pace := PACES.get(party.settings.pace):
        rules = {id: rule for id, rule in party.drinking_rules_in_force().items() if can_fire(rule, setup)}
        plan = plan_for(party.drinks, rules, drinkers_at(party), pace, context.now, party.house_rules.box)
        if plan != NOTHING_RESTS:
            yield plan


@handlers.on(c.WakeRule)
def _wake_rule(context: Context, command: c.WakeRule) -> Events:
    if command.rule_id not in context.party.listed_rules():
        raise Refusal("unknown_rule", Text("That rule has been deleted."))
    if command.on != (command.rule_id in context.party.drinks.woken):
        yield d.RuleWoken(command.rule_id, command.on)
