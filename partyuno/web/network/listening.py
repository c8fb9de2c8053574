"""Taking a port, and answering HTTP on it."""

import errno
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from wsgiref.types import WSGIEnvironment

import gevent.socket
from flask import Flask
from gevent.pywsgi import WSGIHandler, WSGIServer

from partyuno.uno.refusal import Refusal
from partyuno.web.engine_io.wire import SOCKET
from partyuno.web.network.lan import lan_addresses
from partyuno.words.text import Text

DEFAULT_PORTS = (*range(8000, 8020), 0)
SILENT_CONNECTION_SECONDS = 60

_WSAEACCES = 10013
_TLS_HANDSHAKE = b"\x16"


class QuietHandler(WSGIHandler):
    def handle(self) -> None:
        with suppress(OSError):
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(SILENT_CONNECTION_SECONDS)
        with suppress(OSError):
            if self.is_welcome():
                super().handle()

    def is_welcome(self) -> bool:
        return True

    def log_error(self, *_: object) -> None:
        """What a client sends that isn't HTTP is no news for the host's terminal."""


class _Handler(QuietHandler):
    def is_welcome(self) -> bool:
        """Browsers try https:// first, and fall back to plain HTTP when they are hung up on."""
        return bool(self.socket.recv(1, socket.MSG_PEEK) != _TLS_HANDSHAKE)

    def get_environ(self) -> WSGIEnvironment:
        return super().get_environ() | {SOCKET: self.socket}

    def process_result(self) -> None:
        if self.socket.fileno() == -1:  # A `Wire` took it over.
            self.close_connection = True
        else:
            super().process_result()


def http_server(listener: gevent.socket.socket, app: Flask) -> WSGIServer:
    return WSGIServer(listener, app, handler_class=_Handler, log=None)


class Ipv6Fallback:
    """An IPv6 address may be open to the whole internet, so it is listened on only once there is no other."""

    def __init__(self, server_on: Callable[[gevent.socket.socket], WSGIServer], port: int) -> None:
        self._server_on, self._port = server_on, port
        self._server: WSGIServer | None = None

    def open_if_needed(self) -> None:
        with suppress(Refusal):
            self.open_if_needed_or_refuse()

    def open_if_needed_or_refuse(self) -> None:
        needed = any(address.is_ipv6 for address in lan_addresses())
        if needed and self._server is None:
            self._server = self._server_on(listen("::", self._port))
            self._server.start()
        elif self._server and not needed:
            self._server.close()
            self._server = None


def listen(host: str, port: int | None) -> gevent.socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in DEFAULT_PORTS if port is None else (port,):
        try:
            if host == "0.0.0.0" and candidate:
                _check_localhost_is_free(candidate)
            bound = socket.create_server((host, candidate), family=family, backlog=1024)
        except (OSError, TypeError) as error:
            # Windows reserves whole ranges of ports, and calls asking for one a lack of permission.
            is_reserved = port is None and getattr(error, "errno", None) in (errno.EACCES, _WSAEACCES)
            if getattr(error, "errno", None) != errno.EADDRINUSE and not is_reserved:
                cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
                raise Refusal(
                    "no_port",
                    Text(
                        "Can't listen on {host}, port {port}: {cause}.",
                        host=host,
                        port=candidate,
                        cause=cause,
                    ),
                ) from None
        else:
            return gevent.socket.socket(family, fileno=bound.detach())
    why = Text("Port {port} is already in use. Pick another with --port, or leave it out.", port=str(port))
    raise Refusal("no_port", why)


def _check_localhost_is_free(port: int) -> None:
    """A Mac or Windows would let us listen beside another program, and then send the browser to that one.

    Browsers try `localhost` over IPv6 first, so on any system a program there would get the browser too.
    """
    for family, host in ((socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1"), (socket.AF_INET6, "::")):
        try:
            with socket.socket(family) as probe:
                if os.name == "posix":  # Otherwise the last run's closed connections would count as in use.
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((host, port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise
