"""A digital party on a real server, in the middle of a round whose hands the test chose."""

import time
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from partyuno.party.commands import rounds
from partyuno.uno.chance import NO_LUCK
from partyuno.uno.deal import turn_up
from tests.support.evening import Evening
from tests.support.table import YELLOWS

_folders = count()


def deal_these(night, hands, top="red-5", pile=YELLOWS):
    """Starts a round, with the first player on turn."""
    by_seat = {phone.seat: hand.split() for phone, hand in zip(night.phones, hands, strict=True)}
    opening = rounds.opening
    counts = {seat: len(hand) for seat, hand in by_seat.items()}
    with patch.multiple(
        rounds,
        deal=lambda _, house_rules, __: turn_up(by_seat, [top, *pile.split()], house_rules, NO_LUCK),
        opening=lambda kind, house_rules, *_: opening(kind, house_rules, counts, night.phones[-1].seat),
    ):
        night.host.do("start_round")


def dealt(server, folder, hands, top="red-5", pile=YELLOWS, **settings):
    """`hands` is by name, and the first player is on turn. Every seat gets a client, as `phones`."""
    night = Evening(folder / f"dealt-{next(_folders)}", list(hands), now=time.time(), **settings)
    deal_these(night, hands.values(), top, pile)
    night.store.close()
    code, keys = server.adopt(night.folder), [phone.key for phone in night.phones]
    phones = [server.connect(code, phone.key, phone.seat) for phone in night.phones]
    host = server.connect(code, night.host.key)
    return SimpleNamespace(code=code, host_key=night.host.key, keys=keys, phones=phones, host=host)
