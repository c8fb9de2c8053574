"""What a running party has to do next if nobody taps, and when."""

from partyuno.drinks.tab import Tab
from partyuno.live.audience import Audience
from partyuno.party.due import Due, next_due
from partyuno.party.state.party import Party
from partyuno.uno.moves import SeatId

RETRY_SECONDS = 5


class Schedule:
    def __init__(self, now: float) -> None:
        self.shown_at = now  # When every screen was last up to date.
        self.presence_changed = False
        self._due: Due | None = None
        self._lapse: float | None = None  # When a waiting drink next leaves someone's phone.
        self._tabs: dict[SeatId, Tab] | None = None  # Those that it was worked out from.

    def plan(self, party: Party, audience: Audience, camera_due: Due | None) -> None:
        """Bots and clocks rest while nobody is connected."""
        if not audience.screens:
            self._due = self._lapse = self._tabs = None
            return
        dues = next_due(party, audience.awake_since), camera_due
        self._due = min(filter(None, dues), key=lambda due: due.at, default=None)
        if party.drinks.tabs is not self._tabs:
            self._tabs, self._lapse = party.drinks.tabs, party.drinks.next_lapse(self.shown_at)

    def update_screens(self, party: Party, audience: Audience, now: float) -> None:
        """Sends the views that have changed with no commit."""
        if self.presence_changed:
            self.presence_changed = False
            audience.show(party, now)
        elif audience.behind:
            audience.show(party, now, [])
        if self._lapse is not None and self._lapse <= now:
            audience.show(party, now, audience.concerned((party, self.shown_at), (party, now)))
            self.shown_at, self._lapse = now, party.drinks.next_lapse(now)

    def take_due(self, now: float) -> Due | None:
        """If its commit is refused, nothing is planned anew, and it comes up again a little later."""
        due = self._due
        if due is None or due.at > now:
            return None
        self._due = Due(now + RETRY_SECONDS, due.sender, due.command)
        return due

    def times(self, audience: Audience, now: float) -> tuple[float | None, ...]:
        owes_views = self.presence_changed or audience.behind
        return now if owes_views else None, self._lapse, self._due.at if self._due else None
