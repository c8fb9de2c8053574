"""One commit's events, applied to a copy of the party. Live play and reopening both come through here."""

from collections.abc import Iterable

from msgspec.structs import replace

from partyuno.drinks import events as d
from partyuno.party.state import events as p
from partyuno.party.state import undo as history
from partyuno.party.state.apply import Draft, changes
from partyuno.party.state.party import Line, Party
from partyuno.party.views.feed import wording
from partyuno.stored import LONGEST_HISTORY
from partyuno.uno import events as e
from partyuno.uno.table_kinds import TABLES

FEED_LINES = 8

# After any of these, a tap aimed at the position before is stale. An UNO call or a catch is not among them.
_MOVES_THE_TABLE = {e.RoundStarted, e.CardPlayed, e.TurnStarted, e.ColorChosen, e.CardsTaken}


class Change(Draft):
    def __init__(self, party: Party, at: float) -> None:
        super().__init__(party, at)
        self._lines: list[Line] = []
        self.events: list[e.Event] = []

    def add(self, events: Iterable[e.Event]) -> None:
        party = self.party
        for event in events:
            kind = type(event)
            self.events.append(event)
            if not isinstance(event, e.HiddenEvent) and (word := wording.get(kind)):
                self._lines += word(party, event)
            if isinstance(event, e.RoundEvent):
                party.game.apply(event)
            if change := changes.get(kind):
                change(self, event)

    def finish(self) -> Party:
        party, kinds = self.party, set(map(type, self.events))
        if all(issubclass(kind, p.PrivateEvent) for kind in kinds):
            return party
        party.revision = self.revision
        if not kinds.isdisjoint(_MOVES_THE_TABLE) and kinds.isdisjoint((e.UnoMissed, e.DealtIn)):
            party.step_before, party.step, party.moved_at = party.step, self.revision, self.at
        report = self.events[0] if isinstance(self.events[0], p.Reported) else None
        self._extend_feed(report)
        self._extend_history(report, kinds)
        return party

    def _extend_feed(self, report: p.Reported | None) -> None:
        party = self.party
        by = party.name(report.by) if report and report.about and report.by != report.about else None
        lines = tuple(
            replace(line, number=party.lines + place, revision=self.revision, by=by if place == 1 else None)
            for place, line in enumerate(self._lines, 1)
        )
        party.lines += len(lines)
        party.feed = (party.feed + lines)[-max(FEED_LINES, len(lines)) :]

    def _extend_history(self, report: p.Reported | None, kinds: set[type]) -> None:
        party, round = self.party, self.party.game.round
        real = round is not None and not TABLES[round.table].holds_cards
        if e.CardsDealt in kinds:
            party.history = ()
        elif not kinds.isdisjoint((e.DealtOut, e.TrackingStopped)):
            party.history = history.cut_off(party.history)
        elif self.follows_from:
            party.history = history.with_shares(party.history, self.follows_from, self._shares())
        elif report or real:
            events = tuple(event for event in self.events if real and isinstance(event, e.RoundEvent))
            if report or events:
                game = self.game_before if events else None
                text, shares = self._headline(), self._shares()
                entry = history.Entry(self.revision, self.at, report, text, shares, events, game)
                party.history = (*party.history[1 - LONGEST_HISTORY :], entry)

    def _shares(self) -> history.Shares:
        drinks = (event for event in self.events if isinstance(event, d.DrinkCalled))
        return tuple((self.revision, share) for drink in drinks for share in drink.shares)

    def _headline(self) -> str:
        """The line that says what was reported, among those of what followed from it."""
        for kind in ("won", "played", "drew", "uno"):
            for line in self._lines:
                if line.kind == kind:
                    return line.text
        return self._lines[0].text if self._lines else ""
