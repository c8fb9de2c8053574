"""Founding a party, changing its settings, and ending it."""

from msgspec.structs import asdict, replace

from partyuno.party.commands import types as c
from partyuno.party.commands.context import Handlers, Request
from partyuno.party.reading.rule_sets import amended, read_rule_set
from partyuno.party.state import events as p
from partyuno.party.state.seats import HOST
from partyuno.party.state.settings import Settings
from partyuno.uno.events import Events, TrackingStopped
from partyuno.uno.refusal import Refusal

handlers = Handlers()


@handlers.on(c.Found)
def _found(_: Request, command: c.Found) -> Events:
    yield p.SettingsChanged(command.settings)
    yield p.KeyIssued(command.key_hash, HOST)


@handlers.on(c.RecoverHost)
def _recover_host(_: Request, command: c.RecoverHost) -> Events:
    yield p.KeyIssued(command.key_hash, HOST)


@handlers.on(c.LoadRules)
def _load_rules(request: Request, command: c.LoadRules) -> Events:
    yield from _adopt(request, replace(request.party.settings, rules=read_rule_set(command.rules)))


@handlers.on(c.ChangeSettings)
def _change_settings(request: Request, command: c.ChangeSettings) -> Events:
    settings, round = request.party.settings, request.party.playing
    given = {key: value for key, value in asdict(command).items() if value is not None}
    if round and command.table not in (None, round.table):
        if (round.table, command.table) != ("tracked", "moments"):
            raise Refusal("mid_round", "Finish or end this round before changing to that table.")
        yield TrackingStopped()
    rules = amended(settings.rules, given)
    if rules != settings.rules and "name" not in given:
        rules = replace(rules, name="")  # It is no longer the set that had that name.
    chosen = {key: given[key] for key in ("drinks", "pace", "table") if key in given}
    yield from _adopt(request, replace(settings, rules=rules, **chosen))


@handlers.on(c.Lock)
def _lock(request: Request, command: c.Lock) -> Events:
    if command.on != request.party.locked:
        yield p.LockSet(command.on)


@handlers.on(c.DeleteParty)
def _delete_party(_: Request, __: c.DeleteParty) -> Events:
    yield p.PartyDeleted()


def _adopt(request: Request, settings: Settings) -> Events:
    if settings != request.party.settings:
        yield p.SettingsChanged(settings)
