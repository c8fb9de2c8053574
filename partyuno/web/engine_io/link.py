"""One client's Engine.IO session, without the stock one's greenlet for each ping and queue for each view."""

from functools import partial
from wsgiref.types import WSGIEnvironment

from engineio import packet
from engineio.exceptions import ContentTooLongError
from engineio.socket import Socket

from partyuno.web.chores.scheduling import give_way
from partyuno.web.engine_io.frames import framed
from partyuno.web.engine_io.outbox import Outbox
from partyuno.web.engine_io.wire import LARGEST_MESSAGE, Wire
from partyuno.words.language import ENGLISH

LONGEST_QUEUE = 256
PACKETS_A_PAYLOAD = 16  # Standard clients read no more than this from one answer.
_SEPARATOR = "\x1e"


class Link(Socket):  # type: ignore[misc]
    wire: Wire  # Set by a WebSocket. A polling client has none.
    outbox: Outbox
    answered_ping = True
    language = ENGLISH

    def emit(self, event: bytes, encoded: bytes) -> None:
        self.write(b'42["%s",%s]' % (event, encoded))

    def acknowledge(self, number: bytes, answer: object) -> None:
        self.write(b"43%s[%s]" % (number, self.language.encode(answer)))

    def write(self, encoded: bytes) -> None:
        self.outbox.send(partial(self._write_now, encoded))

    def _write_now(self, encoded: bytes) -> None:
        if self.closed:
            return
        if self.upgraded and self.queue.empty():  # Nothing is waiting, so going direct keeps the order.
            self.wire.write(framed(encoded))
        else:
            self._enqueue(packet.Packet(int(encoded[:1]), encoded[1:].decode() or None))

    def _enqueue(self, outgoing: packet.Packet) -> None:
        if self.queue.qsize() >= LONGEST_QUEUE:  # A polling client has stopped collecting.
            self.close(abort=True)
        elif not self.closed:
            self.queue.put(outgoing)

    def takes(self, message: str) -> bool:
        """Hands on an event itself. Engine.IO would first try it as JSON, and log it."""
        if is_event := self.upgraded and message.startswith("42"):
            self.server.handlers["message"](self.sid, message[1:])
        return bool(is_event)

    def beat(self, excused: bool) -> None:
        """Pings, or hangs up if the last ping went unanswered. If `excused`, the answer may lie unread."""
        if self.answered_ping or excused:
            self.answered_ping = False
            self._write_now(b"2")  # It shows nothing, so it waits for no flush.
        else:
            self.close()

    def end(self) -> None:
        """A standard client takes this as final, and doesn't reconnect."""
        self.write(b"41")
        self.outbox.send(self.close)

    # The rest overrides Engine.IO.

    def schedule_ping(self) -> None:
        """It is called on connecting and for each pong."""
        self.answered_ping = True

    def send(self, outgoing: packet.Packet) -> None:
        if outgoing.packet_type == packet.MESSAGE:
            self.outbox.send(partial(self._enqueue, outgoing))
        else:
            self._enqueue(outgoing)

    def close(self, wait: bool = False, abort: bool = False, reason: str | None = None) -> None:
        # Waiting for a client to collect its goodbye could take for ever.
        super().close(False, abort, reason)

    def poll(self) -> list[packet.Packet]:
        if self.upgraded:
            self.queue.peek()  # A WebSocket's queue is normally empty, which the stock method times out on.
        packets: list[packet.Packet] = super().poll()
        if not self.upgraded and len(packets) > PACKETS_A_PAYLOAD and not self.closed:
            for later in packets[PACKETS_A_PAYLOAD:]:
                self.queue.put(later)
            del packets[PACKETS_A_PAYLOAD:]
        return packets

    def handle_post_request(self, environ: WSGIEnvironment) -> None:
        """The stock one drops a whole request of more than 16 packets, and says that all is well."""
        length = int(environ.get("CONTENT_LENGTH") or 0)
        if length > LARGEST_MESSAGE:
            raise ContentTooLongError
        body: str = environ["wsgi.input"].read(length).decode()
        for place, encoded in enumerate(filter(None, body.split(_SEPARATOR)), 1):
            if self.closed:
                return
            self.receive(packet.Packet(encoded_packet=encoded))
            if place % PACKETS_A_PAYLOAD == 0:
                give_way()
