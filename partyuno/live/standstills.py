"""Finds the times when nobody could play: the computer slept, the server was down, or no screen was open."""

from partyuno.party.state.party import Party

# While clocks run, a party looks at the time this often. A much longer gap means that the computer slept.
PULSE_SECONDS, GAP_SECONDS = 3, 10


class Standstills:
    def __init__(self) -> None:
        self._looked_at: float | None = None
        self.screen_closed_at = 0.0

    @property
    def next_look(self) -> float | None:
        return self._looked_at and self._looked_at + PULSE_SECONDS

    def follow(self, party: Party, has_screens: bool, now: float) -> None:
        """The time is watched only while one of the party's clocks runs."""
        if party.paused_at is not None or party.deleted or not (party.playing or _awaits_answers(party)):
            self._looked_at = None
        elif self._looked_at is None and has_screens:
            self._looked_at = now

    def slept_since(self, has_screens: bool, now: float) -> float | None:
        """A sleep is found even with no screens, since after one every socket may look dead."""
        last_look = self._looked_at
        if last_look is None:
            return None
        self._looked_at = now if has_screens else None
        return last_look if now - last_look > GAP_SECONDS else None

    def empty_since(self, party: Party, now: float) -> float | None:
        """For the first screen to come back, if a prompt has been waiting with nobody to answer it."""
        since = max(party.revised_at, self.screen_closed_at)
        return since if _awaits_answers(party) and party.paused_at is None and now - since > 1 else None


def _awaits_answers(party: Party) -> bool:
    return bool(party.drinks.prompts or party.drinks.stage)
