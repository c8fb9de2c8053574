"""The party's settings, as a host's view has them."""

from partyuno.party.state.party import Party
from partyuno.party.state.settings import Settings

SettingsView = Settings


def settings_for_a_host(party: Party) -> SettingsView:
    return party.settings
