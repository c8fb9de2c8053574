"""Group commit: the writes that gather during one flush are saved together by the next."""

from collections.abc import Callable
from itertools import chain

from partyuno.live.attendance import Attendance
from partyuno.live.database import unwritable_disk
from partyuno.live.writer import Statement
from partyuno.uno.refusal import Refusal

MOST_COMMITS_WAITING = 2000
_ROWS_A_STATEMENT = 100  # SQLite before 3.32 takes 999 values at most.
_ROW = "(?, ?, ?, ?, CAST(? AS TEXT), ?, CAST(? AS TEXT), ?)"


class Batch:
    """One transaction, and what the store has to know of it until it can be read back."""

    def __init__(self) -> None:
        self.commits: list[tuple[object, ...]] = []
        self.other_writes: list[Statement] = []
        self.parties: set[str] = set()  # Nothing of these may be sent until it is flushed.
        self.answers: dict[tuple[str, str], bytes] = {}  # By party and command.
        self.listed: dict[str, bool] = {}  # Parties that it creates, or deletes.
        self.attendances: dict[str, Attendance] = {}
        self.erases = False
        self.is_settled = False
        self.refusal: Refusal | None = None  # Why it was not saved.
        self.once_settled: list[Callable[[], object]] = []

    @property
    def size(self) -> int:
        return len(self.commits) + len(self.other_writes)

    def statements(self) -> list[Statement]:
        """Commits share a statement, since the thread has to win Python's lock back after each one."""
        starts = range(0, len(self.commits), _ROWS_A_STATEMENT)
        return self.other_writes + [
            _insert(self.commits[start : start + _ROWS_A_STATEMENT]) for start in starts
        ]

    def statements_by_party(self) -> list[tuple[str, Statement]]:
        return [(str(row[0]), _insert([row])) for row in self.commits]


class Batches:
    """The batch that is gathering, and the one before it if that is still on its way to the disk."""

    def __init__(self) -> None:
        self.unflushed = [Batch()]  # The newest is first.
        self.refusal: Refusal | None = None  # While the disk is failing, every write gets this.
        self.damaged: set[str] = set()  # A commit of one of these parties would fail its whole batch.

    @property
    def gathering(self) -> Batch:
        return self.unflushed[0]

    def check_the_disk(self) -> None:
        if self.refusal:
            raise Refusal(self.refusal.reason, self.refusal.text)

    def check_room(self) -> None:
        """A disk that hangs would otherwise fill the memory with commits, and with their views."""
        if len(self.gathering.commits) >= MOST_COMMITS_WAITING:
            raise unwritable_disk()

    def latest_of(self, code: str) -> Batch | None:
        """The one that has to be flushed before anything of this party is sent."""
        for batch in self.unflushed:
            if code in batch.parties:
                return batch
        return None

    def latest(self) -> Batch | None:
        """The same for all parties at once."""
        return next((batch for batch in self.unflushed if batch.parties), None)

    def begin_flush(self) -> Batch:
        self.unflushed.insert(0, Batch())
        return self.unflushed[1]

    def end_flush(self, refusal: Refusal | None) -> list[Batch]:
        """Returns those that it settles, oldest first. One that follows a lost batch is lost with it."""
        settled = [self.unflushed.pop()]
        if refusal:
            settled.append(self.gathering)
            self.unflushed = [Batch()]
        for batch in settled:
            batch.is_settled, batch.refusal = True, refusal
        return settled


def _insert(rows: list[tuple[object, ...]]) -> Statement:
    return f"INSERT INTO commits VALUES {', '.join([_ROW] * len(rows))}", [*chain(*rows)]
