"""Puts the pieces together and runs them on gevent, with no monkey patching."""

import errno
import logging
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from random import SystemRandom
from wsgiref.types import WSGIEnvironment

import gevent
import gevent.socket
from gevent.pywsgi import WSGIHandler, WSGIServer
from platformdirs import user_data_path

from partyuno.live.codes import new_key
from partyuno.live.parties import Parties
from partyuno.live.running import Surroundings
from partyuno.live.store import Store
from partyuno.uno.chance import Chance
from partyuno.uno.refusal import Refusal
from partyuno.web.addresses import is_same_origin, url_of
from partyuno.web.app import create_app
from partyuno.web.assets import Assets
from partyuno.web.collector import Collector
from partyuno.web.engine_io.transport import MOST_SOCKETS, Transport
from partyuno.web.engine_io.wire import SOCKET
from partyuno.web.forecaster import Forecaster
from partyuno.web.greeting import greet
from partyuno.web.languages import Languages
from partyuno.web.limits import Limiter
from partyuno.web.options import Options
from partyuno.web.site import Site
from partyuno.web.sockets import Sockets
from partyuno.words.text import Text

DEFAULT_PORTS = (*range(8000, 8020), 0)
SILENT_CONNECTION_SECONDS = 60

logger = logging.getLogger(__name__)


class _Handler(WSGIHandler):
    def handle(self) -> None:
        with suppress(OSError):
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(SILENT_CONNECTION_SECONDS)
        super().handle()

    def get_environ(self) -> WSGIEnvironment:
        return super().get_environ() | {SOCKET: self.socket}

    def process_result(self) -> None:
        if self.socket.fileno() == -1:  # A `Wire` took it over.
            self.close_connection = True
        else:
            super().process_result()


def serve(options: Options) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    folder = options.data or user_data_path("partyuno", appauthor=False)
    with closing(Store(folder)) as store, _listen(options.host, options.port) as listener:
        assets = Assets()
        parties = Parties(
            Surroundings(store, time.time, lambda: Chance(SystemRandom()), assets.version), options.keep_days
        )
        site = Site(
            options, parties, assets, Languages(), Limiter(options.rate_limit), Forecaster(), new_key()
        )
        app = create_app(site)
        transport = Transport(app, Sockets(site), lambda environ: is_same_origin(environ, options))
        server = WSGIServer(listener, app, handler_class=_Handler, log=None)
        for seconds, chore in (
            (0.05, transport.beat),
            (0.1, parties.tick),
            (3, lambda: store.checkpoint(gevent.get_hub().threadpool.apply)),
            (2, Collector().collect_if_grown),
            (60, parties.tidy),
            (60, site.limiter.tidy),
        ):
            gevent.spawn(_every, seconds, chore)
        _allow_many_sockets()

        port = listener.getsockname()[1]
        greet(options, port, folder, site.recovery_token)
        if options.open_browser:
            _open_browser(url_of(options.host, port))
        for stop in (signal.SIGINT, signal.SIGTERM):
            gevent.signal_handler(stop, server.close)
        server.serve_forever(stop_timeout=0)


def _listen(host: str, port: int | None) -> gevent.socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in DEFAULT_PORTS if port is None else (port,):
        try:
            bound = socket.create_server((host, candidate), family=family, backlog=1024)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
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
    raise Refusal(
        "no_port",
        Text("Port {port} is already in use. Pick another with --port, or leave it out.", port=str(port)),
    )


def _every(seconds: float, chore: Callable[[], object]) -> None:
    while True:
        try:
            chore()
        except Exception:  # The next round of chores may succeed.
            logger.exception("A background chore failed")
        gevent.sleep(seconds)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        # The usual limit on open files is 256 or 1024, and each screen is one.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_SOCKETS + 200 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _open_browser(url: str) -> None:
    """On a thread of its own, since opening a browser can block until that browser exits."""

    def open_graphical() -> None:
        with suppress(webbrowser.Error):
            browser = webbrowser.get()
            # A text browser would take over the terminal, and it can't run the pages anyway.
            if getattr(browser, "name", "") not in ("www-browser", "links", "elinks", "lynx", "w3m"):
                browser.open(url)

    threading.Thread(target=open_graphical, daemon=True).start()
