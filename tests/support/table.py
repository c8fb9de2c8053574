"""A table with chosen cards, for tests that read like the rule they check."""

import pytest
from msgspec.structs import replace

from partyuno.party.commands.types import read_command, read_envelope
from partyuno.party.due import advance
from partyuno.party.gate import decide
from partyuno.party.replay import opened_script
from partyuno.party.state.seats import NOBODY, Rank, Sender
from partyuno.party.views.own import OwnViews
from partyuno.party.views.public import public_view
from partyuno.party_games.timing import LIVE, PLAIN_SCRIPT
from partyuno.uno.chance import Chance
from partyuno.uno.refusal import Refusal
from partyuno.words.language import ENGLISH

YELLOWS = " ".join(f"yellow-{number}" for number in (1, 2, 3, 4, 6, 8, 9) * 4)
NAMES = ("ann", "bob", "cy", "dee")


def set_up(script):
    """The party at a script's first flip, on a live party's time from there. Names serve as seat ids."""
    return replace(opened_script(script, PLAIN_SCRIPT).finish(), timing=LIVE)


def deal(top="red-5", pile=YELLOWS, **given):
    """`deal(ann="red-skip red-1", bob="blue-1", stacking="same")`. The last player deals."""
    hands = {name: given.pop(name).split() for name in NAMES if name in given}
    return ScriptedTable({"hands": hands, "draw_pile": [top, *pile.split()]}, **given)


def real(table="tracked", top="red-5", preset="drunk", **given):
    counts = {name: given.pop(name) for name in NAMES if name in given} or dict.fromkeys(NAMES[:3], 7)
    return ScriptedTable({"table": table, "counts": counts, "top": top}, preset=preset, **given)


def refusal(action, *args, **fields):
    with pytest.raises(Refusal) as caught:
        action(*args, **fields)
    return caught.value


class ScriptedTable:
    def __init__(self, script, preset="classic", drinking_rules=None, **house_rules):
        script |= {"preset": preset, "house_rules": house_rules}
        self.party = set_up(script if drinking_rules is None else script | {"drinking_rules": drinking_rules})
        self.now = 0.0
        self.host, self.tablet = (
            Player(self, Sender(rank=Rank.HOST, device=name)) for name in ("", "tablet")
        )
        for name in self.party.seats:
            setattr(self, name, Player(self, Sender(name)))

    def commit(self, sender, command, *envelope):
        decision = decide(self.party, sender, command, self.now, Chance(), *envelope)
        self.party = decision.party
        self._advance(awake_since=None)
        return decision.events

    def wait(self, seconds):
        """Lets time pass, with whatever falls due on the way."""
        self._advance(awake_since=0, seconds=seconds)

    def _advance(self, awake_since, seconds=0):
        for decision in advance(self.party, self.now + seconds, Chance(), awake_since, not_before=self.now):
            self.party = decision.party
        self.now += seconds

    def view(self, sender=NOBODY):
        public, own = public_view(self.party, self.now), OwnViews(self.party, self.now).of(sender)
        return ENGLISH.plain(public) | ENGLISH.plain(own)

    @property
    def round(self):
        return self.party.game.round

    @property
    def turn(self):
        return self.round.turn

    @property
    def counts(self):
        return self.round.counts

    @property
    def sips(self):
        return {seat: tab.sips for seat, tab in self.party.drinks.tabs.items() if tab.sips}

    @property
    def feed(self):
        return [line["text"] for line in self.view()["feed"]]


class Player:
    """Any command is a method: `ann.draw()`, `host.pause(on=True)`."""

    def __init__(self, table, sender):
        self._table = table
        self.sender = sender

    def __getattr__(self, type):
        def send(**fields):
            message = {"id": 1, "type": type.rstrip("_"), **fields}
            return self._table.commit(self.sender, read_command(message), read_envelope(message))

        return send

    def play(self, card, color=None, **fields):
        return self.__getattr__("play")(card=card, color=color, **fields)

    @property
    def view(self):
        return self._table.view(self.sender)

    @property
    def you(self):
        return self.view["you"]

    def tap(self, card, color=None, player=None, **fields):
        """A card, as this device's pad sends it."""
        return self.play(card, color, **self.pad(player), **fields)

    def pad(self, named=None):
        own = self.sender.seat
        basis = "named" if named else "own" if own else "turn"
        return {"player": named or own or self._table.turn, "basis": basis}

    def number_of(self, words):
        """Of the latest report in the list of recent cards that has these words."""
        return next(row["number"] for row in self.view["recent"] if words in row["text"])

    def undo_last(self):
        return self.undo(report=self.view["reports"][0]["number"])
