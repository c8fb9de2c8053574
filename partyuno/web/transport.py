"""Flask-SocketIO, tuned and guarded. Every reach into the libraries' insides is in this file or `wire`."""

import logging
import re
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import Flask
from flask_socketio import SocketIO

from partyuno.live.running import refused
from partyuno.party.json_input import check_nesting
from partyuno.uno.refusal import Refusal
from partyuno.web.wire import LARGEST_MESSAGE, Wire

# With a sweep each second, a sleeping phone is noticed within ten.
PING_SECONDS, PONG_SECONDS = 5, 4
LONGEST_QUEUE = 256
MOST_SOCKETS = 10_000

_ACK_ID = re.compile(r"(?:2|5\d+-)(\d{1,15})")

logger = logging.getLogger(__name__)


class _Json:
    """msgspec, behind the two calls that the libraries make of `json`."""

    @staticmethod
    def dumps(value: object, **_: object) -> str:
        return msgspec.json.encode(value).decode()

    @staticmethod
    def loads(text: str, **_: object) -> Any:
        # Engine.IO tries every packet as JSON first. Failing at once saves parsing each command twice.
        if not text.startswith(("{", "[")):
            raise ValueError("an object or a list was expected")
        try:
            check_nesting(text)
            return msgspec.json.decode(text)
        except (Refusal, msgspec.DecodeError) as error:
            raise ValueError(str(error)) from None


class Transport:
    def __init__(self, app: Flask, allows_origin: Callable[[WSGIEnvironment], bool]) -> None:
        quiet = logging.getLogger("partyuno.engineio")
        quiet.setLevel(logging.CRITICAL)  # It reports each stale session and foreign origin as an error.
        self.server = SocketIO(
            app,
            async_mode="gevent",
            async_handlers=False,  # Otherwise a socket's commands could finish out of order.
            json=_Json,
            cors_allowed_origins=lambda _origin, environ: allows_origin(environ),
            ping_interval=PING_SECONDS,
            ping_timeout=PONG_SECONDS,
            max_http_buffer_size=LARGEST_MESSAGE,
            monitor_clients=False,  # Its monitor wakes once for every socket; `sweep` wakes once for all.
            engineio_logger=quiet,
        ).server
        self._engine = self.server.eio
        self._engine._async = {**self._engine._async, "websocket": Wire}
        self._admit = self._engine.handlers["connect"]
        self._dispatch = self._engine.handlers["message"]
        self._engine.on("connect", self._on_socket)
        self._engine.on("message", self._on_packet)
        self._after_packet: list[Callable[[], None]] = []

    def link(self, sid: str) -> "Link":
        return Link(self._engine.sockets[self.server.manager.eio_sid_from_sid(sid, "/")])

    def after_this_packet(self, action: Callable[[], None]) -> None:
        """Runs once the library has answered, so that a first view follows the connect's acknowledgement."""
        self._after_packet.append(action)

    def sweep(self) -> None:
        for sid, socket in list(self._engine.sockets.items()):
            if socket.closed:
                self._engine.sockets.pop(sid, None)
            elif socket.last_ping and not socket.closing:
                socket.check_ping_timeout()

    def _on_socket(self, engine_sid: str, environ: WSGIEnvironment) -> object:
        if len(self._engine.sockets) > MOST_SOCKETS:
            return "This server has as many screens as it can serve."
        return self._admit(engine_sid, environ)

    def _on_packet(self, engine_sid: str, packet: object) -> None:
        try:
            if not isinstance(packet, str) or packet[:1] not in ("0", "1", "2"):
                raise ValueError("only connects, disconnects and events in JSON are understood")
            self._dispatch(engine_sid, packet)
        except (ValueError, TypeError, LookupError) as error:
            refusal = Refusal("bad_command", f"That message can't be read: {str(error)[:100].rstrip('.')}.")
            answer, ack = msgspec.json.encode(refused(refusal)), _ACK_ID.match(str(packet))
            if socket := self._engine.sockets.get(engine_sid):
                Link(socket).send(
                    b"3%s[%s]" % (ack[1].encode(), answer) if ack else b'2["refused",%s]' % answer
                )
        while self._after_packet:
            self._after_packet.pop()()
        if socket := self._engine.sockets.get(engine_sid):
            Link(socket).check_queue()


class Link:
    """The way out to one client."""

    def __init__(self, socket: Any) -> None:
        self._socket = socket

    def emit(self, event: bytes, encoded: bytes) -> None:
        self.send(b'2["%s",%s]' % (event, encoded))

    def send(self, packet: bytes) -> None:
        socket = self._socket
        if socket.upgraded and socket.queue.empty():  # Nothing is waiting, so going direct keeps the order.
            socket.wire.send_encoded(b"4" + packet)
        elif not (socket.closed or socket.closing):
            socket.server.send(socket.sid, packet.decode())
            self.check_queue()

    def check_queue(self) -> None:
        """A polling client that stops collecting is dropped."""
        if self._socket.queue.qsize() > LONGEST_QUEUE:
            self._socket.close(wait=False, abort=True)

    def close(self) -> None:
        self.send(b"1")
        self._socket.close(wait=False)
