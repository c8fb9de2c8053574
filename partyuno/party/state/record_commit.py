"""What one commit adds to a party's history."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinks import events as d
from partyuno.party.state.events import Reported
from partyuno.party.state.feed import headline
from partyuno.party.state.game import Game
from partyuno.party.state.notes import Note
from partyuno.party.state.party import Party
from partyuno.party.state.report_entries import Entry, History
from partyuno.stored import LONGEST_HISTORY
from partyuno.uno import events as e
from partyuno.uno.table_kinds import TABLES


class Recording(Struct):
    """What the appliers find out about a commit that its entry will need."""

    game_before: Game  # The commit's own round events start from this, after any correction in it.
    report: Reported | None = None
    drinks_are_for: int | None = None  # An earlier commit, if this one calls drinks for that.


def history_after(
    before: Party, party: Party, events: Sequence[e.Event], notes: Sequence[Note], recording: Recording
) -> History:
    round, report = party.game.round, recording.report
    is_real = round is not None and not TABLES[round.table].holds_cards
    if not (is_real or report or party.history):
        return ()
    kinds = set(map(type, events))
    if e.CardsDealt in kinds:
        return ()
    if e.TrackingStopped in kinds:
        return _made_final(party.history)
    calls = tuple((party.revision, event) for event in events if isinstance(event, d.DrinkCalled))
    prompted = tuple(event.drink for event in events if isinstance(event, d.PromptOpened))
    if recording.drinks_are_for:
        return tuple(
            replace(
                entry,
                calls=entry.calls + calls,
                prompted=entry.prompted + prompted,
                later_revisions=(*entry.later_revisions, party.revision),
            )
            if recording.drinks_are_for in entry.revisions
            else entry
            for entry in party.history
        )
    round_events = tuple(event for event in events if is_real and isinstance(event, e.RoundEvent))
    if not (report or round_events):
        return party.history
    entry = Entry(
        party.revision,
        (report and report.seen_at) or party.revised_at,
        report,
        headline(notes),
        round_events,
        recording.game_before if round_events else None,
        None if kinds.isdisjoint((e.RoundStarted, e.RoundEnded)) else before.outside_game,
        calls,
        prompted,
        final=e.CardsTaken in kinds,  # Cards that have been dealt and seen can't be taken back.
    )
    return (*party.history[1 - LONGEST_HISTORY :], entry)


def _made_final(history: History) -> History:
    """Cards can't be rewound once they are no longer tracked. This round's call-outs can still be undone."""
    start = max((place for place, entry in enumerate(history) if entry.has(e.RoundStarted)), default=0)
    return tuple(
        replace(entry, events=(), game_before=None, final=entry.final or bool(entry.events) or place < start)
        for place, entry in enumerate(history)
    )
