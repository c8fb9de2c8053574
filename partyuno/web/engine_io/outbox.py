"""Holds what one client is sent until the commits that it may reflect are on the disk."""

from collections.abc import Callable

from partyuno.live.batches import Batch, Batches

MOST_HELD = 1024


class Outbox:
    # Until its client is let in, it waits for every party, so that a refusal's delay gives away no code.
    party: str | None = None

    def __init__(self, batches: Batches, hang_up: Callable[[], object]) -> None:
        self._batches, self._hang_up = batches, hang_up
        self._held: list[tuple[Batch, Callable[[], object]]] = []

    def send(self, sending: Callable[[], object]) -> None:
        """Everything keeps its order. If its flush fails, it is never sent and the client is hung up on."""
        last = self._held[-1][0] if self._held else None
        batch = (self._batches.latest_of(self.party) if self.party else self._batches.latest()) or last
        if batch is None:
            sending()
        elif len(self._held) >= MOST_HELD:
            self._hang_up()
        else:
            if batch is not last:
                batch.once_settled.append(self._release)
            self._held.append((batch, sending))

    def _release(self) -> None:
        while self._held and self._held[0][0].is_settled:
            batch, sending = self._held.pop(0)
            if batch.refusal:
                self._hang_up()
            else:
                sending()
