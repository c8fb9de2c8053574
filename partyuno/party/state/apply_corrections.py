"""How an undo or an edit changes a party. The events say what each report comes to; no rule is consulted."""

from msgspec.structs import replace

from partyuno.party.state import events as p
from partyuno.party.state import notes as n
from partyuno.party.state import report_entries as undo
from partyuno.party.state.draft import Draft
from partyuno.party.state.feed import TOLD_AS_THEY_ARE, headline
from partyuno.party.state.party import Party
from partyuno.party.state.report_entries import Entry
from partyuno.stored import LONGEST_HISTORY
from partyuno.uno.dispatch import Dispatch
from partyuno.uno.events import CardPlayed, RoundEvent

appliers: Dispatch[Draft, None] = Dispatch()


@appliers.on(p.ReportUndone)
def _report_undone(draft: Draft, event: p.ReportUndone) -> None:
    party = draft.party
    place = undo.place_of(party.history, event.revision)
    undone, *later = party.history[place:]
    party.history, party.game = undo.with_later(party.history, place, later, party.game)
    draft.game_before = party.game.copy()
    party.feed = tuple(note for note in party.feed if note.revision not in undone.revisions)
    party.drinks.withdraw(undone.revisions, undone.poured)
    if backdrop := undone.backdrop_before:
        _restore(party, backdrop, draft.at - undone.at)


@appliers.on(p.ReportsReworked)
def _reports_reworked(draft: Draft, event: p.ReportsReworked) -> None:
    party, first = draft.party, event.reports[0]
    place = undo.place_of(party.history, first.after or first.revision) + bool(first.after)
    later = {entry.revision: entry for entry in party.history[place:]}
    if first.after:
        later = {first.revision: Entry(first.revision, draft.at, None, None, (), (), None)} | later
    was_a_pair = later[first.revision].said.get("with")
    for reworked in event.reports:
        _take_back(draft, later[reworked.revision], reworked)
        later[reworked.revision] = _as_reworked(draft, later[reworked.revision], reworked)
    history, party.game = undo.with_later(party.history, place, later.values(), party.game)
    party.history = history[-LONGEST_HISTORY:]
    if event.by:
        draft.note(n.Edited(event.by, later[first.revision].headline, put_in=bool(first.after)))
    elif not was_a_pair:
        for played in later[first.revision].each(CardPlayed)[1:]:  # A pair's second card is news like any.
            draft.note(played)


@appliers.on(p.ReportSettled)
def _report_settled(draft: Draft, event: p.ReportSettled) -> None:
    draft.follows_from = event.revision
    _end_doubt(draft.party, (event.revision,))


@appliers.on(p.DrinksWaived)
def _drinks_waived(draft: Draft, event: p.DrinksWaived) -> None:
    _end_doubt(draft.party, event.revisions)


def _end_doubt(party: Party, revisions: tuple[int, ...]) -> None:
    party.history = tuple(
        replace(entry, report=replace(entry.report, doubtful=False))
        if entry.revision in revisions and entry.report
        else entry
        for entry in party.history
    )


def _restore(party: Party, backdrop: undo.Backdrop, seconds_since: float) -> None:
    """A reopened round's clock stood still while it was over. A pause already sees to that."""
    stood_still = seconds_since if party.playing and backdrop.paused_at is None else 0
    party.clocks = replace(party.clocks, round_began=backdrop.round_began + stood_still)
    party.first_step, party.paused_at = backdrop.first_step, backdrop.paused_at
    party.night_over, party.drinks.for_most_cards = backdrop.night_over, backdrop.for_most_cards


def _as_reworked(draft: Draft, entry: Entry, reworked: p.Reworked) -> Entry:
    told = [
        n.Note(event, draft.party.roster, 0, entry.revision)
        for event in reworked.events
        if isinstance(event, (CardPlayed, *TOLD_AS_THEY_ARE))
    ]
    poured = tuple(each for each in entry.poured if each[1].drink.grounds not in reworked.withdrawn)
    return replace(
        entry, report=reworked.report, events=reworked.events, headline=headline(told), poured=poured
    )


def _take_back(draft: Draft, entry: Entry, reworked: p.Reworked) -> None:
    """The drinks, and the lines of the feed, that no longer follow from this report."""

    def is_untrue(news: object) -> bool:
        if isinstance(news, n.DrinkServed):
            return news.drink.grounds in reworked.withdrawn
        return (
            isinstance(news, RoundEvent)
            and news in entry.events
            and _as_told(news) not in map(_as_told, reworked.events)
        )

    party = draft.party
    untrue = [note for note in party.feed if note.revision in entry.revisions and is_untrue(note.news)]
    party.feed = tuple(note for note in party.feed if note not in untrue)
    party.drinks.withdraw_some(entry.revisions, entry.poured, reworked.withdrawn)
    for revision, poured in entry.poured:
        if poured.drink.grounds in reworked.withdrawn:
            draft.note(n.DrinkWithdrawn(poured.drink, revision))


def _as_told(event: RoundEvent) -> RoundEvent:
    """The feed doesn't say who would have been next."""
    return replace(event, following=None) if isinstance(event, CardPlayed) else event
