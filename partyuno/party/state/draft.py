"""A copy of the party that is becoming its next revision. Live play and reopening both make one a commit."""

from msgspec.structs import replace

from partyuno.drinks import events as d
from partyuno.drinks.state import Poured
from partyuno.party.state import events as p
from partyuno.party.state import report_entries as undo
from partyuno.party.state.feed import headline
from partyuno.party.state.notes import News, Note
from partyuno.party.state.party import Party
from partyuno.party.state.seats import CAMERA
from partyuno.stored import LONGEST_HISTORY
from partyuno.uno import events as e
from partyuno.uno.table_kinds import TABLES

FEED_LINES = 8
MOST_LINES_A_COMMIT = 80  # Drinks beyond them are still on each drinker's phone.

# After any of these, a tap aimed at the position before is stale. An UNO call or a catch is not among them.
_MOVES_THE_TABLE = {e.RoundStarted, e.CardPlayed, e.TurnStarted, e.ColorChosen, e.CardsTaken}


class Draft:
    def __init__(self, party: Party, at: float) -> None:
        self.party = party.copy()
        self.at = at
        self.revision = party.revision + 1
        self.events: list[e.Event] = []
        self.game_before = party.game
        self._before = party
        self.follows_from: int | None = None  # The revision whose drink this one hands out.
        self._notes: list[Note] = []

    @property
    def _report(self) -> p.Reported | None:
        return self.events[0] if isinstance(self.events[0], p.Reported) else None

    @property
    def has_room_for_notes(self) -> bool:
        return len(self._notes) < MOST_LINES_A_COMMIT

    def note(self, news: e.Event | News) -> None:
        if not self.has_room_for_notes:
            return
        party, report = self.party, None if self._notes else self._report
        by = report.by if report and report.about and report.by not in (report.about, CAMERA) else None
        party.notes_made += 1
        self._notes.append(Note(news, party.roster, party.notes_made, self.revision, self.at, by))

    def finish(self) -> Party:
        party, kinds = self.party, set(map(type, self.events))
        if all(issubclass(kind, e.PrivateEvent) for kind in kinds):
            return party
        party.revision, party.revised_at = self.revision, self.at
        if not kinds.isdisjoint(_MOVES_THE_TABLE) and kinds.isdisjoint((e.UnoMissed, e.DealtIn)):
            party.step_before, party.step = party.step, self.revision
            party.clocks = replace(party.clocks, moved_at=self.at)
        party.feed = (*party.feed, *self._notes)[-max(FEED_LINES, len(self._notes)) :]
        self._extend_history(kinds)
        return party

    def _extend_history(self, kinds: set[type]) -> None:
        party, round, report = self.party, self.party.game.round, self._report
        real = round is not None and not TABLES[round.table].holds_cards
        if e.CardsDealt in kinds:
            party.history = ()
        elif not kinds.isdisjoint((e.DealtOut, e.TrackingStopped)):
            party.history = undo.cut_off(party.history)
        elif self.follows_from:
            party.history = undo.with_sequel(party.history, self.follows_from, self.revision, self._poured())
        elif report or real:
            events = tuple(event for event in self.events if real and isinstance(event, e.RoundEvent))
            if report or events:
                game = self.game_before if events else None
                backdrop = None if kinds.isdisjoint((e.RoundStarted, e.RoundEnded)) else self._before.backdrop
                entry = undo.Entry(
                    self.revision,
                    self.at,
                    report,
                    headline(self._notes),
                    self._poured(),
                    events,
                    game,
                    backdrop,
                )
                party.history = (*party.history[1 - LONGEST_HISTORY :], entry)

    def _poured(self) -> Poured:
        return tuple((self.revision, event) for event in self.events if isinstance(event, d.DrinkCalled))
