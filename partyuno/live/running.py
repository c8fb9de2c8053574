"""A party in memory. A tap, a bot and a timer all take the one path through `commit`."""

import logging
from collections.abc import Callable
from typing import Any, cast

import msgspec
from msgspec.structs import replace

from partyuno.live.answers import Acknowledgement, Receipt, accepted, read_receipt, receipt_for, refused
from partyuno.live.audience import Audience, Screen
from partyuno.live.clock import ForwardClock
from partyuno.live.command_ids import stored_id, stored_id_in_format_1
from partyuno.live.log import Commit, Unreadable, encode_events, unreadable_party
from partyuno.live.pile_changes import Look, PileChanges
from partyuno.live.store import Store
from partyuno.live.unnoticed import UnnoticedCommands
from partyuno.party.commands.types import (
    Command,
    DeleteParty,
    Envelope,
    SkipTime,
    read_command,
    read_envelope,
)
from partyuno.party.due import Due, next_due
from partyuno.party.gate import NO_ENVELOPE, Decision, decide
from partyuno.party.state.party import Party
from partyuno.party.state.seats import HOST, NOBODY, THE_CAMERA, Sender
from partyuno.stored import FORMAT
from partyuno.uno.chance import Chance
from partyuno.uno.moves import Move
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

REFUSALS_REMEMBERED = 64
RETRY_SECONDS = 5
MOST_COMMITS = 1_000_000
# While clocks run, a party looks at the time this often. A much longer gap means that the computer slept.
PULSE_SECONDS, GAP_SECONDS = 3, 10

logger = logging.getLogger(__name__)


class Surroundings(msgspec.Struct, frozen=True):
    """What the pure layers are kept away from."""

    store: Store
    clock: Callable[[], float]
    new_chance: Callable[[], Chance]  # One for each party, so that a seeded one's luck is its own.
    version: str = ""
    give_way: Callable[[], object] = lambda: None  # Lets other parties go on, during a long job.
    wake_at: Callable[[float], object] = lambda _: None  # Asks for a tick by that time.
    in_the_background: Callable[[Callable[[], None]], object] = lambda job: job()


class RunningParty:
    def __init__(
        self, code: str, party: Party, commits: int, around: Surroundings, last_at: float = 0
    ) -> None:
        self.code = code
        self.party = party
        self.audience = Audience(around.version, around.clock)
        self.last_used = around.clock()
        self._clock = ForwardClock(around.clock, last_at)
        self._commits = commits
        self._around = around
        self._chance = around.new_chance()
        self._due: Due | None = None
        self._lapse: float | None = None  # When a waiting drink next leaves someone's phone.
        self._shown_at = self._clock.now()  # When every screen was last up to date.
        self._pulse_at: float | None = None
        self._left_at = 0.0  # When a screen last closed.
        self._presence_changed = False
        self._unnoticed = UnnoticedCommands()
        self._pile = PileChanges(self._clock.now())
        # A refusal changes nothing, so it isn't stored. A resend soon after still gets the same answer.
        self._refusals: dict[str, Acknowledgement] = {}

    def submit(self, key_hash: str, message: object, device: str = "") -> Acknowledgement:
        sender = self.party.sender(key_hash) or NOBODY
        if sender.id == HOST:
            sender = replace(sender, device=device)
        try:
            envelope = read_envelope(message)
        except Refusal as refusal:
            return refused(refusal)
        command_id = stored_id(owner := _owner_of_ids(self.party, sender, key_hash), envelope.id)
        old_id = stored_id_in_format_1(owner, envelope.id)
        if old_id != command_id and (first := self._first_answer(old_id, up_to_format=1)):
            return first
        if command_id in self._refusals:
            return self._refusals[command_id]
        self._notice_a_gap(self._clock.now())
        try:
            return self.commit(sender, read_command(cast(dict[str, Any], message)), envelope, command_id)
        except Refusal as refusal:
            # A resend ends up here whether the rules or the store stop it, so other commands need no look-up.
            if first := self._first_answer(command_id):
                return first
            if sender.id and refusal.reason != "not_saved":
                self._refusals[command_id] = refused(refusal)
                if len(self._refusals) > REFUSALS_REMEMBERED:
                    del self._refusals[next(iter(self._refusals))]
            return refused(refusal)

    def commit(
        self,
        sender: Sender,
        command: Move | Command,
        envelope: Envelope = NO_ENVELOPE,
        command_id: str | None = None,
    ) -> Acknowledgement:
        """Decide, save, apply, show. Nothing here yields, so commits to a party never interleave."""
        now, before, around = self._clock.now(), self.party, self._around
        if before.deleted:
            raise _deleted()
        if self._commits >= MOST_COMMITS and not isinstance(command, DeleteParty):
            raise Refusal("party_too_long", Text("This party has run out of room. Start a new one."))
        decision = decide(before, sender, command, now, self._chance, envelope, self.audience.online(before))
        self._unnoticed.count(sender.id or sender.device, decision.events)
        receipt = receipt_for(decision)
        self._save(decision, now, command_id, receipt)
        self.party, self.last_used = decision.party, self._clock.on_the_wall(now)
        still_since = command.since if isinstance(command, SkipTime) else before.paused_at
        if still_since is not None and self.party.paused_at is None:
            self.audience.awake_since += now - max(self.audience.awake_since, still_since)
        if self.party.deleted:
            self.audience.dismiss(_deleted())
            around.in_the_background(lambda: around.store.erase(self.code, around.give_way))
        elif self.party.revision != before.revision:
            self.audience.show(self.party, now)
            self._shown_at = now
        else:
            self.audience.show(self.party, now, self.audience.concerned((before, now), (self.party, now)))
        self._plan(now)
        return accepted(receipt, self.party)

    def check_camera(self, key_hash: str) -> None:
        if self.party.deleted:
            raise _deleted()
        if self.party.camera is None or self.party.camera.key_hash != key_hash:
            raise Refusal("unknown_key", Text("The host has stopped this camera, or is using another."))

    def look(self, key_hash: str, look: Look) -> None:
        self.check_camera(key_hash)  # It may have been stopped while its picture was read.
        self._notice_a_gap(now := self._clock.now())
        for command in self._pile.news(self.party, look, now):
            self.commit(THE_CAMERA, command)
        self._plan(now)

    def enter(self, screen: Screen) -> None:
        now, audience = self._clock.now(), self.audience
        online = audience.online(self.party)
        if not audience.screens:
            self._stop_prompts_for_the_absence(now)
            audience.awake_since = now
        audience.add(screen)
        audience.show(self.party, now, [screen] if audience.online(self.party) == online else None)
        self._plan(now)

    def leave(self, screen: Screen) -> None:
        """Sockets can close while views are going out, so the others are told at the next tick."""
        audience = self.audience
        if screen in audience.screens:
            online = audience.online(self.party)
            audience.remove(screen)
            self._presence_changed |= audience.online(self.party) != online
            self.last_used, self._left_at = self._around.clock(), self._clock.now()
            self._plan(self._left_at)

    def tick(self) -> None:
        now = self._clock.now()
        self._notice_a_gap(now)
        if self._presence_changed:
            self._presence_changed = False
            self.audience.show(self.party, now)
        elif self.audience.behind:
            self.audience.show(self.party, now, [])
        if self._lapse is not None and self._lapse <= now:
            lapsed = self.audience.concerned((self.party, self._shown_at), (self.party, now))
            self.audience.show(self.party, now, lapsed)
            self._shown_at, self._lapse = now, self.party.drinks.next_lapse(now)
        if (due := self._due) and due.at <= now:
            self._due = Due(now + RETRY_SECONDS, due.sender, due.command)
            self._commit_by_itself(due.sender, due.command)
        self._ask_for_a_tick(now)

    def _first_answer(self, command_id: str, up_to_format: int = FORMAT) -> Acknowledgement | None:
        answer = self._around.store.answer(self.code, command_id, up_to_format)
        try:
            return None if answer is None else accepted(read_receipt(answer), self.party)
        except Unreadable:
            return refused(unreadable_party(self.code))

    def _notice_a_gap(self, now: float) -> None:
        if self._pulse_at is not None:
            if now - self._pulse_at > GAP_SECONDS:
                self._commit_by_itself(NOBODY, SkipTime(self._pulse_at))
            # Check for a sleep before checking for screens: after a sleep, every socket may look dead.
            self._pulse_at = now if self._pulse_at and self.audience.screens else None

    def _stop_prompts_for_the_absence(self, now: float) -> None:
        """Nobody could answer while the server was down or no screen was open, so that time doesn't count."""
        since = max(self.party.revised_at, self._left_at)
        if self._awaits_answers and self.party.paused_at is None and now - since > 1:
            self._commit_by_itself(NOBODY, SkipTime(since))

    @property
    def _awaits_answers(self) -> bool:
        return bool(self.party.drinks.prompts or self.party.drinks.stage)

    def _commit_by_itself(self, sender: Sender, command: Move | Command) -> None:
        try:
            self.commit(sender, command)
        except Refusal as refusal:
            logger.warning("A bot or timer has to wait: %s", refusal.message)

    def _plan(self, now: float) -> None:
        """Bots and clocks rest while nobody is connected."""
        party = self.party
        if self.audience.screens:
            dues = next_due(party, self.audience.awake_since), self._pile.due(party)
            self._due = min(filter(None, dues), key=lambda due: due.at, default=None)
            # A new drink never lapses before an old one, and waking for one that is gone shows nothing.
            self._lapse = self._lapse or party.drinks.next_lapse(self._shown_at)
        else:
            self._due = self._lapse = None
        if party.paused_at is not None or party.deleted or not (party.playing or self._awaits_answers):
            self._pulse_at = None
        elif self._pulse_at is None and self.audience.screens:
            self._pulse_at = now
        self._ask_for_a_tick(now)

    def _ask_for_a_tick(self, now: float) -> None:
        times = (
            now if self._presence_changed or self.audience.behind else None,
            self._pulse_at and self._pulse_at + PULSE_SECONDS,
            self._lapse,
            self._due.at if self._due else None,
        )
        if soonest := min(filter(None, times), default=None):
            self._around.wake_at(self._clock.on_the_wall(soonest))

    def _save(self, decision: Decision, now: float, command_id: str | None, receipt: Receipt) -> None:
        store, commit = self._around.store, Commit(self._commits + 1, now, encode_events(decision.events))
        if decision.party.deleted:
            store.unlist(self.code)
        elif commit.number == 1:
            store.create(self.code, commit)
        else:
            store.append(self.code, commit, command_id, msgspec.json.encode(receipt) if command_id else None)
        self._commits = commit.number


def _owner_of_ids(party: Party, sender: Sender, key_hash: str) -> str:
    """A seat keeps its ids on another phone, but not after leaving. Each host key has its own."""
    if sender.seat is None:
        return key_hash[:8]
    returns = party.seats[sender.seat].returns
    return f"{sender.seat}.{returns}" if returns else sender.seat


def _deleted() -> Refusal:
    return Refusal("party_deleted", Text("The host ended this party and deleted it."))
