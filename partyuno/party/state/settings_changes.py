"""How a change of settings is stored, and read back."""

from msgspec.structs import replace

from partyuno.drinks.events import RuleId
from partyuno.drinks.lines import OwnLines
from partyuno.party.state.events import SettingsChanged
from partyuno.party.state.party import Party
from partyuno.party.state.settings import Settings


def change_to(party: Party, settings: Settings, rule_ids: tuple[RuleId, ...] = ()) -> SettingsChanged:
    """Thousands of lines are stored once, and not again with each switch."""
    keeps_lines = settings.rule_set.lines == party.settings.rule_set.lines
    stored = _with_lines(settings, OwnLines()) if keeps_lines else settings
    return SettingsChanged(stored, rule_ids, keeps_lines, drinks_as_set=True)


def settings_after(party: Party, event: SettingsChanged) -> Settings:
    settings, rules = event.settings, event.settings.rule_set.drinking_rules
    if event.keeps_lines:
        settings = _with_lines(settings, party.settings.rule_set.lines)
    if not event.drinks_as_set and any(rule.draw for rule in rules) and all(rule.is_dry for rule in rules):
        return replace(settings, drinks=False)
    return settings


def _with_lines(settings: Settings, lines: OwnLines) -> Settings:
    return replace(settings, rule_set=replace(settings.rule_set, lines=lines))
