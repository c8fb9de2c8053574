"""What a running party has to do next if nobody taps, and when."""

from partyuno.live.audience import Audience
from partyuno.party.due import Due, next_due
from partyuno.party.state.party import Party

RETRY_SECONDS = 5


class Schedule:
    def __init__(self, now: float) -> None:
        self.shown_at = now  # When every screen was last up to date.
        self.presence_changed = False
        self._due: float | None = None
        self._lapse: float | None = None  # When a drink next leaves a phone, or guests may act for someone.
        self._lapse_of: tuple[object, object] = None, None  # The tabs and the presence that it follows from.

    def plan(self, party: Party, audience: Audience, camera_due: Due | None) -> None:
        """Bots and clocks rest while nobody is connected."""
        if not audience.screens:
            self._due, self._lapse, self._lapse_of = None, None, (None, None)
            return
        dues = next_due(party, audience.awake_since), camera_due
        self._due = min((due.at for due in dues if due), default=None)
        tabs, presence = party.drinks.tabs, audience.online(party)
        if tabs is not self._lapse_of[0] or presence is not self._lapse_of[1]:
            self._lapse, self._lapse_of = _next_lapse(party, audience, self.shown_at), (tabs, presence)

    def update_screens(self, party: Party, audience: Audience, now: float) -> None:
        """Sends the views that have changed with no commit."""
        if self.presence_changed:
            self.presence_changed = False
            audience.show(party, now)
        elif audience.behind:
            audience.show(party, now, [])
        if self._lapse is not None and self._lapse <= now:
            audience.show(party, now, audience.concerned((party, self.shown_at), (party, now)))
            self.shown_at, self._lapse = now, _next_lapse(party, audience, now)

    def is_due(self, now: float) -> bool:
        """If its commit is refused, nothing is planned anew, and it comes up again a little later."""
        if is_due := self._due is not None and self._due <= now:
            self._due = now + RETRY_SECONDS
        return is_due

    def times(self, audience: Audience, now: float) -> tuple[float | None, ...]:
        owes_views = self.presence_changed or audience.behind
        return now if owes_views else None, self._lapse, self._due


def _next_lapse(party: Party, audience: Audience, now: float) -> float | None:
    presence = audience.online(party)
    waits_end = None if party.people.is_a_host_connected(presence) else presence.next_long_gone(now)
    return min(filter(None, (party.drinks.next_lapse(now), waits_end)), default=None)
