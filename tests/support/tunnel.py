"""A stand-in for the plainest kind of tunnel: it takes HTTPS on loopback, and adds no header."""

import socket
import socketserver
import ssl
import threading
from contextlib import contextmanager, suppress
from select import select

from partyuno.web.network.certificate import renew_if_needed


@contextmanager
def tunnel_to(port, folder):
    """Yields the public address."""
    renew_if_needed(certificate := folder / "tunnel.pem", [])
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with (
                suppress(OSError),
                context.wrap_socket(self.request, server_side=True) as outside,
                socket.create_connection(("127.0.0.1", port)) as inside,
            ):
                while True:
                    [source, *_] = [outside] if outside.pending() else select([outside, inside], [], [])[0]
                    if not (data := source.recv(65536)):
                        return
                    (inside if source is outside else outside).sendall(data)

    class Tunnel(socketserver.ThreadingTCPServer):
        daemon_threads, request_queue_size = True, 100

    with Tunnel(("127.0.0.1", 0), Relay) as tunnel:
        threading.Thread(target=tunnel.serve_forever, daemon=True).start()
        try:
            yield f"https://party.test:{tunnel.server_address[1]}"
        finally:
            tunnel.shutdown()
