"""How each event changes a party, beyond its round. Nothing here consults a rule."""

from msgspec.structs import replace

from partyuno.drinks import events as d
from partyuno.drinks.tab import Tab
from partyuno.party.state import events as p
from partyuno.party.state import undo as history
from partyuno.party.state.party import Party, Pick
from partyuno.party.state.seats import HOST
from partyuno.stored import MOST_CLAIMS, MOST_PICKS
from partyuno.uno import events as e
from partyuno.uno.dispatch import Dispatch


class Draft:
    """A copy of the party that is becoming its next revision."""

    def __init__(self, party: Party, at: float) -> None:
        self.party = party.copy()
        self.game_before = party.game
        self.at = at
        self.revision = party.revision + 1
        self.follows_from: int | None = None  # The revision whose drink this one hands out.


changes: Dispatch[Draft, None] = Dispatch()


@changes.on(e.RoundStarted)
def _round_started(draft: Draft, _: e.RoundStarted) -> None:
    party = draft.party
    party.first_step, party.round_began = draft.revision, draft.at
    party.night_over, party.paused_at = False, None


@changes.on(e.TurnStarted)
def _turn_started(draft: Draft, _: e.TurnStarted) -> None:
    draft.party.turn_began = draft.at


@changes.on(e.Exposed)
def _exposed(draft: Draft, _: e.Exposed) -> None:
    draft.party.exposed_at, draft.party.in_grace = draft.at, True


@changes.on(p.GraceEnded)
def _grace_ended(draft: Draft, _: p.GraceEnded) -> None:
    draft.party.in_grace = False


@changes.on(e.RoundEnded)
def _round_ended(draft: Draft, _: e.RoundEnded) -> None:
    draft.party.paused_at = None


@changes.on(p.PauseSet)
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


@changes.on(p.LockSet)
def _lock_set(draft: Draft, event: p.LockSet) -> None:
    draft.party.locked = event.locked


@changes.on(p.NightEnded)
def _night_ended(draft: Draft, _: p.NightEnded) -> None:
    draft.party.night_over = True


@changes.on(p.PartyDeleted)
def _party_deleted(draft: Draft, _: p.PartyDeleted) -> None:
    draft.party.deleted = True


@changes.on(p.SettingsChanged)
def _settings_changed(draft: Draft, event: p.SettingsChanged) -> None:
    draft.party.settings = event.settings


def _revoke_keys(party: Party, seat: str) -> None:
    party.claims = tuple(claim for claim in party.claims if claim.wants != seat)
    party.keys = {key_hash: holder for key_hash, holder in party.keys.items() if holder != seat}


@changes.on(p.KeyIssued)
def _key_issued(draft: Draft, event: p.KeyIssued) -> None:
    party = draft.party
    if event.holder != HOST:
        _revoke_keys(party, event.holder)
    party.keys = party.keys | {event.key_hash: event.holder}


@changes.on(p.SeatTaken, p.SeatChanged)
def _seat_set(draft: Draft, event: p.SeatTaken | p.SeatChanged) -> None:
    party = draft.party
    party.seats = party.seats | {event.seat.id: event.seat}
    party.tabs = {event.seat.id: Tab()} | party.tabs


@changes.on(p.SeatLeft)
def _seat_left(draft: Draft, event: p.SeatLeft) -> None:
    party = draft.party
    party.departed = party.departed | {event.seat: party.seats[event.seat]}
    party.seats = {id: seat for id, seat in party.seats.items() if id != event.seat}
    party.picks = tuple(pick for pick in party.picks if pick.drink.about != event.seat)
    _revoke_keys(party, event.seat)


@changes.on(p.SeatsOrdered)
def _seats_ordered(draft: Draft, event: p.SeatsOrdered) -> None:
    draft.party.seats = {seat: draft.party.seats[seat] for seat in event.seats}


@changes.on(p.ClaimMade)
def _claim_made(draft: Draft, event: p.ClaimMade) -> None:
    draft.party.claims = (event.claim, *draft.party.claims[: MOST_CLAIMS - 1])


@changes.on(p.ClaimClosed)
def _claim_closed(draft: Draft, event: p.ClaimClosed) -> None:
    draft.party.claims = tuple(claim for claim in draft.party.claims if claim.number != event.number)


@changes.on(p.ReportUndone)
def _report_undone(draft: Draft, event: p.ReportUndone) -> None:
    party = draft.party
    undone = next(entry for entry in party.history if entry.revision == event.revision)
    party.history, party.game = history.without(party.history, undone, party.game)
    draft.game_before = party.game.copy()
    revisions = {event.revision, *(revision for revision, _ in undone.shares)}
    party.feed = tuple(line for line in party.feed if line.revision not in revisions)
    party.picks = tuple(pick for pick in party.picks if pick.revision != event.revision)
    party.night_over = party.night_over and party.phase == "round_over"
    party.paused_at = party.paused_at if party.playing else None
    for revision, share in undone.shares:
        party.tabs = party.tabs | {share.seat: party.tabs[share.seat].withdrawn(share, revision)}


@changes.on(d.DrinkCalled)
def _drink_called(draft: Draft, event: d.DrinkCalled) -> None:
    tabs, about = draft.party.tabs, draft.party.name(event.drink.about)
    draft.party.tabs = tabs | {
        share.seat: tabs[share.seat].asked(event.drink, share, about, draft.revision)
        for share in event.shares
    }


@changes.on(d.PickOffered)
def _pick_offered(draft: Draft, event: d.PickOffered) -> None:
    party = draft.party
    pick = Pick(party.picks_offered + 1, draft.revision, draft.at, event.drink)
    party.picks, party.picks_offered = (*party.picks[1 - MOST_PICKS :], pick), pick.number


@changes.on(p.PickClosed)
def _pick_closed(draft: Draft, event: p.PickClosed) -> None:
    draft.follows_from = next(pick.revision for pick in draft.party.picks if pick.number == event.number)
    draft.party.picks = tuple(pick for pick in draft.party.picks if pick.number != event.number)


@changes.on(p.OwnPaceChosen)
def _own_pace_chosen(draft: Draft, event: p.OwnPaceChosen) -> None:
    party = draft.party
    party.tabs = party.tabs | {event.seat: party.tabs[event.seat].choosing(event.own_pace)}


@changes.on(p.DrinkPassed)
def _drink_passed(draft: Draft, event: p.DrinkPassed) -> None:
    party = draft.party
    party.tabs = party.tabs | {event.seat: party.tabs[event.seat].passing()}
