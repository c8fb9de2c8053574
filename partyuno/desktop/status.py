"""What the server's process tells the window's, as one line of JSON each."""

from typing import TypeAlias

from msgspec import Struct


class Started(Struct, tag=True):
    address: str
    first_page: str | None  # None if no browser is to be opened.
    party_link: str


class Running(Struct, tag=True):
    """It comes again and again. The server stops once nobody reads it, so it never outlives its window."""

    has_a_round_on: bool


class AlreadyRunning(Struct, tag=True):
    party_link: str


class Failed(Struct, tag=True):
    """A message and its parameters, since only the window knows the computer's language."""

    message: str
    parameters: dict[str, str]
    unreadable_file: str | None  # The database, if that file is itself at fault.


Status: TypeAlias = Started | Running | AlreadyRunning | Failed
