"""Reads pictures for a server: each comes after a line with its length, and gets a line of JSON."""

import signal
import sys

import msgspec

from partyuno.camera.faults import Unreadable
from partyuno.camera.pictures import opened
from partyuno.camera.reader import Reader


def read_pictures(most_pixels: int) -> None:
    # The server handles Ctrl+C. This process ends when the server closes its input.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    reader = Reader()
    while length := sys.stdin.buffer.readline():
        try:
            answer: object = reader.read(opened(sys.stdin.buffer.read(int(length)), most_pixels))
        except Unreadable as unreadable:
            answer = unreadable.fault
        sys.stdout.buffer.write(msgspec.json.encode(answer) + b"\n")
        sys.stdout.buffer.flush()
