"""The Socket.IO events. They are registered below Flask, whose request context costs more than a move."""

import logging
from collections.abc import Callable
from wsgiref.types import WSGIEnvironment

import gevent
import msgspec
from socketio.exceptions import ConnectionRefusedError

from partyuno.live.audience import Screen
from partyuno.live.codes import hashed
from partyuno.live.running import Answer, RunningParty, refused
from partyuno.party.explain import explain
from partyuno.party.seats import NOBODY
from partyuno.uno.refusal import Refusal, quoted
from partyuno.web.limits import COMMANDS
from partyuno.web.site import Site
from partyuno.web.transport import Link, Transport

logger = logging.getLogger(__name__)


class SocketScreen(Screen):
    def __init__(self, link: Link, running: RunningParty, key_hash: str) -> None:
        self._link = link
        self.running = running
        self.key_hash = key_hash

    def show(self, view: bytes) -> None:
        self._link.emit(b"view", view)

    def dismiss(self, why: Refusal) -> None:
        self._link.emit(b"closed", msgspec.json.encode({"reason": why.reason, "message": why.message}))
        # Not at once: if this screen's own command ended it, the acknowledgement is still to go out.
        gevent.spawn_later(0.2, self._link.close)


class Sockets:
    def __init__(self, site: Site, transport: Transport) -> None:
        self._site = site
        self._transport = transport
        self._screens: dict[str, SocketScreen] = {}
        on = transport.server.on
        on("connect", self._connect)
        on("disconnect", self._disconnect)
        on("command", self._answering(_command))
        on("explain", self._answering(_explain))
        on("*", _unknown_event)

    def _connect(self, sid: str, environ: WSGIEnvironment, auth: object) -> None:
        try:
            code, key = _credentials(auth)
            running, key_hash = self._site.find_party(code, environ, key), hashed(key) if key else ""
            running.audience.check(running.party, key_hash)
        except Refusal as refusal:
            raise ConnectionRefusedError(refusal.message, {"reason": refusal.reason}) from None
        screen = self._screens[sid] = SocketScreen(self._transport.link(sid), running, key_hash)
        self._transport.after_this_packet(lambda: running.enter(screen))

    def _disconnect(self, sid: str, _reason: object = None) -> None:
        if screen := self._screens.pop(sid, None):
            screen.running.leave(screen)

    def _answering(self, handle: Callable[[SocketScreen, object], Answer]) -> Callable[..., Answer]:
        def answer(sid: str, message: object = None, *_: object) -> Answer:
            screen = self._screens[sid]
            try:
                self._site.limiter.spend(COMMANDS, sid)
                return handle(screen, message)
            except Refusal as refusal:
                return refused(refusal)
            except Exception:  # A fault of ours. The client still gets an answer, and keeps its socket.
                logger.exception("Party %s failed on a command", screen.running.code)
                return refused(
                    Refusal("server_fault", "Something went wrong on the server. Please report it.")
                )

        return answer


def _command(screen: SocketScreen, message: object) -> Answer:
    return screen.running.submit(screen.key_hash, message)


def _explain(screen: SocketScreen, _: object) -> Answer:
    party = screen.running.party
    return {"ok": True, "answers": explain(party, (party.sender(screen.key_hash) or NOBODY).seat)}


def _unknown_event(event: object, *_: object) -> Answer:
    return refused(Refusal("unknown_event", f"There is no event {quoted(event)}. Emit “command”."))


def _credentials(auth: object) -> tuple[str, str]:
    code, key = (auth.get("party"), auth.get("key")) if isinstance(auth, dict) else (None, None)
    if not isinstance(code, str) or not isinstance(key, str | None):
        raise Refusal("bad_auth", 'Connect with auth {"party": CODE, "key": KEY}. The key is optional.')
    return code, key or ""
