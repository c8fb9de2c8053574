"""Creating a party, changing its settings, and ending it."""

from msgspec.structs import asdict, replace

from partyuno.drinks.rule_ids import carried_over
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.parsing.rule_sets import amended, read_rule_set
from partyuno.party.state import events as p
from partyuno.party.state.seats import HOST
from partyuno.party.state.settings import Settings
from partyuno.uno.events import Events

handlers = Handlers()


@handlers.on(c.CreateParty)
def _create_party(_: Context, command: c.CreateParty) -> Events:
    yield p.SettingsChanged(command.settings)
    yield p.KeyIssued(command.key_hash, HOST)


@handlers.on(c.LoadRules)
def _load_rules(context: Context, command: c.LoadRules) -> Events:
    yield from _adopt(context, replace(context.party.settings, rule_set=read_rule_set(command.rules)))


@handlers.on(c.ChangeSettings)
def _change_settings(context: Context, command: c.ChangeSettings) -> Events:
    settings, round = context.party.settings, context.party.playing
    given = {key: value for key, value in asdict(command).items() if value is not None}
    if round and command.table and command.table != round.table:
        yield from context.table().become(command.table)
    rule_set = amended(settings.rule_set, given)
    if rule_set != settings.rule_set and "name" not in given:
        rule_set = replace(rule_set, name="")  # It is no longer the set that had that name.
    chosen = {key: given[key] for key in ("drinks", "pace", "table", "reactions") if key in given}
    yield from _adopt(context, replace(settings, rule_set=rule_set, **chosen))


@handlers.on(c.Lock)
def _lock(context: Context, command: c.Lock) -> Events:
    if command.on != context.party.locked:
        yield p.LockSet(command.on)


@handlers.on(c.DeleteParty)
def _delete_party(_: Context, __: c.DeleteParty) -> Events:
    yield p.PartyDeleted()


def _adopt(context: Context, settings: Settings) -> Events:
    if settings != context.party.settings:
        party = context.party
        ids = carried_over(party.listed_rules(), settings.rule_set.drinking_rules, party.drinks.next_rule_id)
        yield p.SettingsChanged(settings, ids)
