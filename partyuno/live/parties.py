"""All of a server's parties: creating them, finding them, and letting them go."""

import logging
from collections.abc import Callable, Iterator
from functools import partial

from partyuno.live.codes import code_from, hashed, new_code, new_key
from partyuno.live.kept_party import KeptParty
from partyuno.live.log import Commit, Unreadable, reopen, unreadable_party
from partyuno.live.running import RunningParty, Surroundings
from partyuno.live.time_slice import TimeSlice
from partyuno.party.commands import types as c
from partyuno.party.state.party import Party
from partyuno.party.state.seats import NOBODY
from partyuno.party.state.settings import Settings
from partyuno.uno.refusal import Refusal, quoted
from partyuno.words.text import Text

MOST_PARTIES = 5000
IDLE_SECONDS = 10 * 60
DAY = 24 * 3600

logger = logging.getLogger(__name__)


class Parties:
    def __init__(self, around: Surroundings, keep_days: float = 30) -> None:
        self._around = around
        self._keep_seconds = keep_days * DAY
        self.running: dict[str, KeptParty] = {}
        self._opening: set[str] = set()
        self._unreadable: set[str] = set()

    def create(self, settings: Settings) -> tuple[RunningParty, str]:
        """A new party, and its host key."""
        store = self._around.store
        if store.count() >= MOST_PARTIES:
            raise Refusal(
                "too_many_parties", Text("This server already holds {most} parties.", most=MOST_PARTIES)
            )
        code, key = next(code for code in iter(new_code, None) if not store.has_had(code)), new_key()
        running = KeptParty(code, Party(), 0, self._around)
        running.commit(NOBODY, c.CreateParty(settings, hashed(key)))
        self.running[code] = running
        return running, key

    def find(self, typed: str) -> RunningParty:
        code = code_from(typed)
        while code in self._opening:
            self._around.give_way()
        if code in self.running and not self.running[code].party.deleted:
            return self.running[code]
        if code is None or not self._around.store.has(code):
            raise Refusal(
                "unknown_party",
                Text("There is no party {code}. Check the code on the TV.", code=quoted(code or typed)),
            )
        if code not in self._unreadable:
            self._open(code)
        if code in self._unreadable:
            raise unreadable_party(code)
        return self.running[code]

    def is_stored(self, code: str) -> bool:
        return self._around.store.has(code)

    def latest(self, count: int) -> list[str]:
        return self._around.store.latest(count)

    def has_screens(self) -> bool:
        return any(running.audience.screens for running in self.running.values())

    def lose(self, codes: set[str]) -> None:
        """A flush of their commits failed. Each is read from the disk again when it is next wanted."""
        for code in codes & self.running.keys():
            self.running.pop(code).is_lost = True

    def tick(self) -> None:
        for running in list(self.running.values()):
            try:
                running.tick()
            except Exception:  # One party's fault must not stop every other party's clocks.
                logger.exception("Party %s failed on a timer", running.code)

    def tidy(self) -> None:
        """Idle parties leave memory, and old ones the disk."""
        now, store = self._around.clock(), self._around.store
        for code, running in list(self.running.items()):
            is_idle = running.party.deleted or abs(now - running.last_used) > IDLE_SECONDS
            if is_idle and not running.audience.screens and not store.batches.latest_of(code):
                del self.running[code]
        for code in store.expired(now, self._keep_seconds, DAY, self._around.give_way):
            if code not in self.running and code not in self._opening:
                store.unlist(code)
                self._unreadable.discard(code)
                logger.warning(
                    "Party %s was deleted, after %g days with no change", code, self._keep_seconds / DAY
                )
            self._around.give_way()
        for code in store.unlisted():
            store.erase(code, self._around.give_way)

    def _giving_way_by_time(self) -> Callable[[], None]:
        return partial(TimeSlice(self._around.clock).when_over, self._around.give_way)

    def _open(self, code: str) -> None:
        last_at = 0.0

        def commits() -> Iterator[Commit]:
            nonlocal last_at
            for commit in self._around.store.commits(code):
                last_at = commit.at
                yield commit

        self._opening.add(code)
        try:
            count, party = reopen(commits(), self._giving_way_by_time())
            self.running[code] = KeptParty(code, party, count, self._around, last_at)
        except Unreadable as error:
            logger.error("Party %s can't be opened: %s", code, error)
            self._unreadable.add(code)
        finally:
            self._opening.remove(code)
