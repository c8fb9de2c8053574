"""Changing one drinking rule. A command names its rule, so that two at once don't undo each other."""

from msgspec.structs import replace

from partyuno.drinking_rules.rule import MOST_RULES, DrinkingRule
from partyuno.drinks.events import RuleId, RuleRemoved
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.parsing.rule_sets import if_exportable, read_drinking_rule
from partyuno.party.state.settings_changes import change_to
from partyuno.uno.events import Events
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

handlers = Handlers()


@handlers.on(c.AddRule)
def _add_rule(context: Context, command: c.AddRule) -> Events:
    listed, rule = context.party.listed_rules(), read_drinking_rule(command.rule, Text("The rule"))
    # One that is there already is only switched on, so that a second tap adds nothing.
    twin = next((id for id, other in listed.items() if replace(other, on=rule.on) == rule), None)
    if twin is None and len(listed) >= MOST_RULES:
        why = Text("There is room for {most} rules. Delete one first.", most=MOST_RULES)
        raise Refusal("too_many_rules", why)
    return _relist(context, listed | {context.party.drinks.next_rule_id if twin is None else twin: rule})


@handlers.on(c.ChangeRule)
def _change_rule(context: Context, command: c.ChangeRule) -> Events:
    listed = context.party.listed_rules()
    if command.rule_id not in listed:
        raise Refusal("unknown_rule", Text("That rule has been deleted."))
    before = listed[command.rule_id]
    rule = before if command.rule is None else read_drinking_rule(command.rule, Text("The rule"))
    on = before.on if command.on is None else command.on
    return _relist(context, listed | {command.rule_id: replace(rule, on=on)})


@handlers.on(c.RemoveRule)
def _remove_rule(context: Context, command: c.RemoveRule) -> Events:
    if any(made.id == command.rule_id for made in context.party.made_rules):
        yield RuleRemoved(command.rule_id)
    listed = context.party.listed_rules()
    yield from _relist(context, {id: rule for id, rule in listed.items() if id != command.rule_id})


def _relist(context: Context, listed: dict[RuleId, DrinkingRule]) -> Events:
    settings = context.party.settings
    if listed != context.party.listed_rules():
        rule_set = if_exportable(
            replace(settings.rule_set, name="", drinking_rules=tuple(listed.values())), settings.rule_set
        )
        yield change_to(context.party, replace(settings, rule_set=rule_set), tuple(listed))
