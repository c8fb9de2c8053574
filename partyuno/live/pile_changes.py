"""What a party remembers of its camera's readings: enough to tell news from more of the same."""

from collections import deque
from math import dist

from msgspec import Struct

from partyuno.camera.reading import Reading
from partyuno.party.commands import types as c
from partyuno.party.due import Due
from partyuno.party.state.camera import Sight
from partyuno.party.state.party import Party
from partyuno.party.state.seats import THE_CAMERA
from partyuno.uno.cards import FACE

BLIND_SECONDS = 5  # With no card in view.
GONE_SECONDS = 7  # With no word from the page, which sends some every two.
RESTART_SECONDS = 10  # More, for it to find a server that has just started, and wake the reader.
LONG_STIR_SECONDS = 4  # Time enough for two cards.
SAME_PLACE, NEARBY = 0.06, 0.2  # Of a card's length.
BURIED_KEPT = 5


class Look(Struct, frozen=True):
    reading: Reading | None  # None while things move.
    stirred: float = 0  # For how many seconds something moved, since the picture before.


class PileChanges:
    def __init__(self, now: float) -> None:
        self._heard_at, self._card_seen_at = now + RESTART_SECONDS, now
        self._top = Reading()
        self._buried: deque[Reading] = deque(maxlen=BURIED_KEPT)
        self._was_hidden = False
        self._stirred = 0.0
        self._lay_there_first = False  # The top card came between rounds, so it may be the next one's first.

    def due(self, party: Party) -> Due | None:
        if party.camera and party.camera.sight in ("seeing", "blind"):
            return Due(self._heard_at + GONE_SECONDS, THE_CAMERA, c.SetSight("gone"))
        return None

    def news(self, party: Party, look: Look, now: float) -> list[c.InnerCommand]:
        assert party.camera
        reading, was_blind = look.reading or Reading(), now - self._card_seen_at > BLIND_SECONDS
        self._heard_at, self._stirred = now, self._stirred + look.stirred
        sees = bool(reading.cards) and reading.trouble != "dark"  # In the dark, colours can't be trusted.
        sight: Sight = "seeing" if sees or (not was_blind and party.camera.sight == "seeing") else "blind"
        told: list[c.InnerCommand] = [] if sight == party.camera.sight else [c.SetSight(sight)]
        if not sees:
            self._was_hidden |= look.reading is not None
            return told
        self._card_seen_at = now
        if party.paused_at is not None:
            return told
        seen = self._compare(reading, was_blind or party.camera.sight != "seeing")
        round = party.playing if party.table == "tracked" else None
        if round is None:
            self._lay_there_first |= isinstance(seen, c.SeeCard)
            return told
        if round.top is None and self._lay_there_first and not isinstance(seen, c.SeeCard):
            seen = c.SeeCard(self._top.cards, sure=False)
        self._lay_there_first = False
        return [*told, seen] if seen else told

    def _compare(self, reading: Reading, was_blind: bool) -> c.InnerCommand | None:
        top, stirred, was_hidden = self._top, self._stirred, self._was_hidden
        self._stirred, self._was_hidden = 0, False
        assert reading.card
        if top.card and not (stirred or was_hidden or was_blind):
            if reading.sure and not top.sure:
                self._top = reading
                return c.SeeCardClearly(reading.card)
            return None
        has_moved = not top.card or _apart(top, reading) > SAME_PLACE
        if not reading.sure and (reading.card == top.card or (top.card in reading.cards and not has_moved)):
            return None
        self._top = reading
        if reading.card == top.card and top.sure:
            return c.SeeCardMoved(reading.card) if has_moved else None
        if reading.card == top.card:
            return c.SeeCardClearly(reading.card)
        may_be_the_light = not has_moved and FACE[reading.card] == FACE[top.cards[0]]
        may_be_uncovered = any(
            old.card == reading.card and _apart(old, reading) < NEARBY for old in self._buried
        )
        self._buried.append(top)
        is_plain = reading.sure and not (may_be_the_light or may_be_uncovered)
        obscured = was_hidden or stirred > LONG_STIR_SECONDS
        return c.SeeCard(reading.cards, is_plain, obscured, was_blind)


def _apart(before: Reading, after: Reading) -> float:
    """How far the card's corners have gone, in card lengths."""
    furthest = max(min(dist(corner, old) for old in before.outline) for corner in after.outline)
    return furthest / max(0.01, dist(before.outline[1], before.outline[2]))
