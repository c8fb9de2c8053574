"""The real server in its own process, and clients that speak to it over real sockets."""

import json
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from itertools import count
from random import Random

import msgspec
import psutil
import requests
import websocket

from partyuno.live.codes import new_code
from partyuno.live.store import FILE_NAME
from tests.support.docs import PROJECT

PATIENCE = 20
AS_SHIPPED = (sys.executable, "-m", "partyuno")
_ids = count(1)


def seeded(seed):
    """By `-c`, so that a copy of the project in the current folder comes first."""
    return sys.executable, "-c", (PROJECT / "tests/support/seeded_server.py").read_text(), str(seed)


SEEDED = seeded(0)


def eventually(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def lasting_port(*offsets):
    """A free port, with those at the offsets free too.

    It is below the range that the system lends to outgoing connections, each of which keeps its port for a
    minute after it closes. During the tests, that takes one port in ten.
    """
    while True:
        port = Random().randrange(20_000, 30_000)
        with suppress(OSError):
            for offset in (0, *offsets):
                socket.create_server(("127.0.0.1", port + offset)).close()
            return port


def copy_of_the_project(folder):
    """A server that is started in this folder runs from the copy."""
    for part in ("partyuno", "static", "templates"):
        shutil.copytree(PROJECT / part, folder / part)


class Server:
    def __init__(self, folder, *flags, port=0, command=SEEDED, env=None):
        self.data, self._log = folder / "data", folder / "output.txt"
        self._command = [*command, "--host", "127.0.0.1", "--no-browser", "--data", str(self.data), *flags]
        self._env, self._folder = env, folder
        self.port = port
        self.clients = []

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        for client in self.clients:
            client.close()
        self.kill()

    def start(self):
        self._log.touch()
        seen, port = len(self.output()), [] if self.port is None else ["--port", str(self.port)]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command + port,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self._env,
                cwd=self._folder,
            )

        def announced():
            assert self.process.poll() is None, self.output()
            return re.search(r"On this computer: http://127.0.0.1:(\d+)", self.output()[seen:])

        self.port = int(eventually(announced, "the server")[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(self.process.pid).children():  # `uv run` has the server as its child.
                child.kill()
        self.process.kill()
        self.process.wait()

    def output(self):
        return self._log.read_text(errors="replace")

    def get(self, path, **options):
        return requests.get(self.url + path, timeout=PATIENCE, **options)

    def post(self, path, body=None, **options):
        return requests.post(self.url + path, json=body, timeout=PATIENCE, **options)

    def connect(self, code, key=None, seat=None, lang=None, polling=False):
        self.clients.append(
            Client(f"{'http' if polling else 'ws'}://127.0.0.1:{self.port}", code, key, seat, lang)
        )
        return self.clients[-1]

    def adopt(self, folder):
        """Takes in a copy of the one party that is stored in that folder, and returns its new code."""
        with closing(sqlite3.connect(self.data / FILE_NAME)) as db, db:
            taken = {code for (code,) in db.execute("SELECT * FROM parties")}
            code = next(code for code in iter(new_code, None) if code not in taken)
            db.execute("ATTACH ? AS other", (str(folder / FILE_NAME),))
            db.execute("INSERT INTO parties VALUES (?)", (code,))
            # A position was played on a clock of its own. Its last move is made to be just now.
            [(ahead,)] = db.execute("SELECT max(at) - ? FROM other.commits", (time.time(),))
            columns = "?, number, 1, at - ?, events, command, answer, NULL"  # Format 1 has no checksum.
            db.execute(f"INSERT INTO commits SELECT {columns} FROM other.commits", (code, ahead))
        return code

    def party(self, *names, **settings):
        return ServedParty(self, names, settings)


class ServedParty:
    def __init__(self, server, names, settings):
        self.server = server
        founded = server.post("/api/parties", settings).json()
        self.code, self.host_key = founded["code"], founded["host_key"]
        self.host = server.connect(self.code, self.host_key)
        self.phones = []
        for name in names:
            self.join(name)

    def seat(self, name):
        response = self.server.post(f"/api/parties/{self.code}/seats", {"name": name})
        assert response.status_code == 201, response.text
        return response.json()

    def join(self, name):
        seat = self.seat(name)
        self.phones.append(self.server.connect(self.code, seat["key"], seat["seat"]))
        return self.phones[-1]

    def on_turn(self):
        turn = self.host.sync()["turn"]
        return next(phone for phone in self.phones if phone.seat == turn)

    def move(self):
        """The player on turn makes their first offered move."""
        phone = self.on_turn()
        return phone.do(**phone.sync()["you"]["moves"][0])


class Refused(Exception):
    pass


class LongPoll:
    """As much of a WebSocket as `Client` uses."""

    def __init__(self, url):
        self._host, self._path = url.removeprefix("http://"), "/socket.io/?EIO=4&transport=polling"
        self._path += "&sid=" + json.loads(self._request()[1:])["sid"]
        self._unread = []

    def send(self, packet):
        self._request(packet.encode())

    def recv(self):
        self._unread = self._unread or self._request().split("\x1e")
        return self._unread.pop(0)

    def shutdown(self):
        with suppress(OSError):
            self.send("1")

    def _request(self, body=None):
        with closing(HTTPConnection(self._host, timeout=PATIENCE)) as connection:
            connection.request("POST" if body else "GET", self._path, body)
            if (response := connection.getresponse()).status != 200:
                raise ConnectionError("the server hung up")
            return response.read().decode()


class Client:
    """Socket.IO by hand, so that a test decides exactly when it reads and writes."""

    def __init__(self, url, code, key=None, seat=None, lang=None, **options):
        self.key, self.seat, self.view, self.closed = key, seat, None, None
        self._answers, self.asleep = {}, threading.Event()
        if url.startswith("http"):
            self.socket = LongPoll(url)
        else:
            address = f"{url}/socket.io/?EIO=4&transport=websocket"
            self.socket = websocket.create_connection(address, PATIENCE, skip_utf8_validation=True, **options)
            self.socket.recv()
        self.socket.send("40" + json.dumps({"party": code, "key": key} | ({"lang": lang} if lang else {})))
        self.until(lambda view: view)
        threading.Thread(target=self._stay_awake, daemon=True).start()

    def _stay_awake(self):
        """Answers pings unasked, since a test may leave this client unread for a long time."""
        with suppress(OSError, websocket.WebSocketException):
            while not self.asleep.wait(2):
                self.socket.send("3")

    def read(self):
        packet = self.socket.recv()
        if not packet:
            raise ConnectionError("the server hung up")
        packet = packet.decode() if isinstance(packet, bytes) else packet
        if packet.startswith("44"):
            self.close()
            raise Refused(json.loads(packet[2:]))
        if packet.startswith("42"):
            event, data = msgspec.json.decode(packet[2:])
            setattr(self, event, data)
        elif ack := re.match(r"43(\d+)", packet):
            self._answers[int(ack[1])] = json.loads(packet[ack.end() :])[0]

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (self.view and condition(self.view)):
            assert time.monotonic() < deadline, "the view never came"
            self.read()
        return self.view

    def post(self, text):
        """Sends an event's JSON without waiting, and returns the number to collect its answer by."""
        self.socket.send(f"42{(number := next(_ids))}{text}")
        return number

    def post_command(self, **message):
        return self.post(json.dumps(["command", {"id": f"c{next(_ids)}"} | message]))

    def collect(self, number):
        while number not in self._answers:
            self.read()
        return self._answers.pop(number)

    def emit(self, *arguments):
        return self.collect(self.post(json.dumps(arguments)))

    def submit(self, **message):
        return self.collect(self.post_command(**message))

    def do(self, type, **fields):
        answer = self.submit(type=type, **fields)
        assert answer["ok"], answer
        return answer

    def sync(self):
        """The latest view: whatever was sent before an answer arrives before it."""
        self.emit("explain")
        return self.view

    def close(self):
        self.asleep.set()
        self.socket.shutdown()
