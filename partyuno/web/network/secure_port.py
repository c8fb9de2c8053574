"""The HTTPS port for a spare phone. Browsers give a camera only to pages on HTTPS or localhost."""

import ssl
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from wsgiref.types import WSGIApplication

import gevent
import gevent.socket
import gevent.ssl
from gevent.pywsgi import WSGIServer

from partyuno.uno.refusal import Refusal
from partyuno.web.network.lan import lan_addresses
from partyuno.web.network.listening import Ipv6Fallback, QuietHandler, listen
from partyuno.web.options import Options
from partyuno.words.text import Text

CERTIFICATE_FILE = "camera.pem"
# A fixed offset gives the same port after a restart, so that a phone's link keeps working.
ABOVE_THE_MAIN_PORT = 443
REOPEN_WITHIN_SECONDS = 12 * 3600


class SecurePort:
    def __init__(self, folder: Path, options: Options, main_port: int) -> None:
        self._certificate, self._options = folder / CERTIFICATE_FILE, options
        self._usual_port = main_port + ABOVE_THE_MAIN_PORT
        self._server: WSGIServer | None = None
        self._ipv6: Ipv6Fallback | None = None
        self._app: WSGIApplication | None = None

    def serve(self, app: WSGIApplication) -> None:
        """The port stays shut until a host asks, unless a phone from before a restart may be waiting."""
        self._app = app
        with suppress(OSError, Refusal):
            # The certificate's file is touched whenever a host asks for the port.
            if time.time() - self._certificate.stat().st_mtime < REOPEN_WITHIN_SECONDS:
                self._server = self._start_server()

    def open(self) -> int:
        """Returns the port's number once phones can connect to it, and refuses otherwise."""
        try:
            if self._server is None:
                gevent.get_hub().threadpool.apply(self._renew_certificate)
            self._certificate.touch()
            self._server = self._server or self._start_server()
        except OSError as error:
            text = Text("A phone can't be the camera: {cause}.", cause=str(error.strerror or error))
            raise Refusal("no_port", text) from None
        if self._ipv6:
            self._ipv6.open_if_needed_or_refuse()
        return int(self._server.socket.getsockname()[1])

    def open_ipv6_if_needed(self) -> None:
        """The computer may change networks while the port is open."""
        if self._ipv6:
            self._ipv6.open_if_needed()

    def _renew_certificate(self) -> None:
        # This is imported here because `cryptography` is slow to load, and most parties never need it.
        from partyuno.web.network.certificate import renew_if_needed

        renew_if_needed(self._certificate, [address.ip for address in lan_addresses()])

    def _start_server(self) -> WSGIServer:
        context = gevent.ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self._certificate)
        try:
            listener = listen(self._options.host, self._usual_port if self._usual_port < 2**16 else 0)
        except Refusal:
            listener = listen(self._options.host, 0)
        if self._options.falls_back_to_ipv6:
            self._ipv6 = Ipv6Fallback(partial(self._https_server, context), listener.getsockname()[1])
        server = self._https_server(context, listener)
        server.start()
        return server

    def _https_server(self, context: ssl.SSLContext, listener: gevent.socket.socket) -> WSGIServer:
        # A phone breaks off the handshake to show its warning. Left to the handler, that logs no error.
        return WSGIServer(
            listener,
            self._app,
            handler_class=QuietHandler,
            log=None,
            ssl_context=context,
            do_handshake_on_connect=False,
        )
