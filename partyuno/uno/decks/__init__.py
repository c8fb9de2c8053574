"""Every box. Each other file here that has a `DECK` is one."""

from importlib import import_module
from pkgutil import iter_modules

from partyuno.uno.decks.deck import Deck
from partyuno.uno.decks.standard import DECK as STANDARD

_MODULES = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]

DECKS: dict[str, Deck] = {
    deck.key: deck for deck in (STANDARD, *(module.DECK for module in _MODULES if hasattr(module, "DECK")))
}

__all__ = ["DECKS", "STANDARD"]
