"""How each event changes a party, beyond its round. Nothing here consults a rule."""

from collections.abc import Iterable

from msgspec.structs import replace

from partyuno.drinks import events as d
from partyuno.drinks.tab import Tab
from partyuno.party.state import events as p
from partyuno.party.state import undo
from partyuno.party.state.draft import Draft
from partyuno.party.state.feed import news_in
from partyuno.party.state.party import Party, Pick
from partyuno.party.state.seats import HOST
from partyuno.stored import MOST_CLAIMS, MOST_PICKS
from partyuno.uno import events as e
from partyuno.uno.dispatch import Dispatch

# Beyond these and a round's own events, an event with no applier is a mistake, and a test says so.
NOTHING_TO_APPLY = (d.RulesAsked, d.RuleBroken, p.TurnSkipped, p.Reported, p.ReportMerged)
_SECRET = (e.HiddenEvent, e.PrivateEvent)

appliers: Dispatch[Draft, None] = Dispatch()


def apply(draft: Draft, events: Iterable[e.Event]) -> None:
    """Takes each event only once the last is applied, so that a rule sees what it just did."""
    party = draft.party
    for event in events:
        kind = type(event)
        draft.events.append(event)
        if kind in news_in and not isinstance(event, _SECRET):
            for news in news_in[kind](party, event):
                draft.note(news)
        if isinstance(event, e.RoundEvent):
            party.game.apply(event)
        if applier := appliers.get(kind):
            applier(draft, event)


@appliers.on(e.RoundStarted)
def _round_started(draft: Draft, _: e.RoundStarted) -> None:
    party = draft.party
    party.first_step, party.round_began = draft.revision, draft.at
    party.night_over, party.paused_at = False, None


@appliers.on(e.TurnStarted)
def _turn_started(draft: Draft, _: e.TurnStarted) -> None:
    draft.party.turn_began = draft.at


@appliers.on(e.Exposed)
def _exposed(draft: Draft, _: e.Exposed) -> None:
    draft.party.exposed_at, draft.party.in_grace = draft.at, True


@appliers.on(p.GraceEnded)
def _grace_ended(draft: Draft, _: p.GraceEnded) -> None:
    draft.party.in_grace = False


@appliers.on(e.RoundEnded)
def _round_ended(draft: Draft, _: e.RoundEnded) -> None:
    draft.party.paused_at = None


@appliers.on(p.PauseSet)
def _pause_set(draft: Draft, event: p.PauseSet) -> None:
    party = draft.party
    if (paused_at := party.paused_at) is not None:

        def moved_up(time: float) -> float:
            """By as much of the pause as came after it."""
            return time + draft.at - max(time, paused_at)

        party.moved_at, party.turn_began = moved_up(party.moved_at), moved_up(party.turn_began)
        party.round_began, party.exposed_at = moved_up(party.round_began), moved_up(party.exposed_at)
        party.picks = tuple(replace(pick, at=moved_up(pick.at)) for pick in party.picks)
    party.paused_at = draft.at if event.paused else None


@appliers.on(p.LockSet)
def _lock_set(draft: Draft, event: p.LockSet) -> None:
    draft.party.locked = event.locked


@appliers.on(p.NightEnded)
def _night_ended(draft: Draft, _: p.NightEnded) -> None:
    draft.party.night_over = True


@appliers.on(p.PartyDeleted)
def _party_deleted(draft: Draft, _: p.PartyDeleted) -> None:
    draft.party.deleted = True


@appliers.on(p.SettingsChanged)
def _settings_changed(draft: Draft, event: p.SettingsChanged) -> None:
    draft.party.settings = event.settings


def _revoke_keys(party: Party, seat: str) -> None:
    party.claims = tuple(claim for claim in party.claims if claim.wants != seat)
    party.keys = {key_hash: holder for key_hash, holder in party.keys.items() if holder != seat}


@appliers.on(p.KeyIssued)
def _key_issued(draft: Draft, event: p.KeyIssued) -> None:
    party = draft.party
    if event.holder != HOST:
        _revoke_keys(party, event.holder)
    party.keys = party.keys | {event.key_hash: event.holder}


@appliers.on(p.SeatTaken, p.SeatChanged)
def _seat_set(draft: Draft, event: p.SeatTaken | p.SeatChanged) -> None:
    party = draft.party
    party.seats = party.seats | {event.seat.id: event.seat}
    party.tabs = {event.seat.id: Tab()} | party.tabs


@appliers.on(p.SeatLeft)
def _seat_left(draft: Draft, event: p.SeatLeft) -> None:
    party = draft.party
    party.departed = party.departed | {event.seat: party.seats[event.seat]}
    party.seats = {id: seat for id, seat in party.seats.items() if id != event.seat}
    party.picks = tuple(pick for pick in party.picks if pick.drink.about != event.seat)
    _revoke_keys(party, event.seat)


@appliers.on(p.SeatsOrdered)
def _seats_ordered(draft: Draft, event: p.SeatsOrdered) -> None:
    draft.party.seats = {seat: draft.party.seats[seat] for seat in event.seats}


@appliers.on(p.ClaimMade)
def _claim_made(draft: Draft, event: p.ClaimMade) -> None:
    draft.party.claims = (event.claim, *draft.party.claims[: MOST_CLAIMS - 1])


@appliers.on(p.ClaimClosed)
def _claim_closed(draft: Draft, event: p.ClaimClosed) -> None:
    draft.party.claims = tuple(claim for claim in draft.party.claims if claim.number != event.number)


@appliers.on(p.ReportUndone)
def _report_undone(draft: Draft, event: p.ReportUndone) -> None:
    party = draft.party
    undone = next(entry for entry in party.history if entry.revision == event.revision)
    party.history, party.game = undo.without(party.history, undone, party.game)
    draft.game_before = party.game.copy()
    revisions = {event.revision, *(revision for revision, _ in undone.shares)}
    party.feed = tuple(note for note in party.feed if note.revision not in revisions)
    party.picks = tuple(pick for pick in party.picks if pick.revision != event.revision)
    party.night_over = party.night_over and party.phase == "round_over"
    party.paused_at = party.paused_at if party.playing else None
    for revision, share in undone.shares:
        party.tabs = party.tabs | {share.seat: party.tabs[share.seat].withdrawn(share, revision)}


@appliers.on(d.DrinkCalled)
def _drink_called(draft: Draft, event: d.DrinkCalled) -> None:
    tabs, about = draft.party.tabs, draft.party.name(event.drink.about)
    draft.party.tabs = tabs | {
        share.seat: tabs[share.seat].asked(event.drink, share, about, draft.revision)
        for share in event.shares
    }


@appliers.on(d.PickOffered)
def _pick_offered(draft: Draft, event: d.PickOffered) -> None:
    party = draft.party
    pick = Pick(party.picks_offered + 1, draft.revision, draft.at, event.drink)
    party.picks, party.picks_offered = (*party.picks[1 - MOST_PICKS :], pick), pick.number


@appliers.on(p.PickClosed)
def _pick_closed(draft: Draft, event: p.PickClosed) -> None:
    draft.follows_from = next(pick.revision for pick in draft.party.picks if pick.number == event.number)
    draft.party.picks = tuple(pick for pick in draft.party.picks if pick.number != event.number)


@appliers.on(p.OwnPaceChosen)
def _own_pace_chosen(draft: Draft, event: p.OwnPaceChosen) -> None:
    party = draft.party
    party.tabs = party.tabs | {event.seat: party.tabs[event.seat].choosing(event.own_pace)}


@appliers.on(p.DrinkPassed)
def _drink_passed(draft: Draft, event: p.DrinkPassed) -> None:
    party = draft.party
    party.tabs = party.tabs | {event.seat: party.tabs[event.seat].passing()}
