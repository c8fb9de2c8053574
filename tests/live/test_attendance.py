"""Who keeps a party open, and which keys it knows without being read."""

import sqlite3
from contextlib import closing

from partyuno.live import admission
from partyuno.live.attendance import OPEN_SECONDS
from partyuno.live.codes import hashed
from partyuno.live.store import FILE_NAME


def is_open(night):
    return night.parties.is_open(night.running.code)


def restart_with_nobody(night):
    night.store.close()
    night._open()


def test_a_connected_member_keeps_it_open_and_the_six_hours_count_from_their_leaving(evening):
    night = evening("Ann")
    night.running.leave(night.host)
    night.now += 2 * OPEN_SECONDS
    assert is_open(night)
    night.now += 2 * OPEN_SECONDS
    night.running.leave(night.phones[0])
    restart_with_nobody(night)
    night.now += OPEN_SECONDS - 1
    assert is_open(night)
    night.now += 2
    assert not is_open(night)


def test_a_member_who_was_connected_when_the_server_was_killed_counts(evening):
    night = evening("Ann")
    night.now += 2 * OPEN_SECONDS
    night.parties.tidy()
    restart_with_nobody(night)
    assert is_open(night)


def test_those_who_only_watch_are_dismissed_when_it_closes(evening):
    night = evening()
    night.running.leave(night.host)
    night.parties.tidy()
    assert not night.tv.dismissed
    night.now += OPEN_SECONDS
    night.parties.tidy()
    assert (night.tv.dismissed, night.running.audience.screens) == ("unknown_party", [])


def test_a_clock_that_was_a_year_ahead_does_not_keep_it_open_for_a_year(evening):
    night = evening()
    night.running.leave(night.host)
    night.now -= 365 * 24 * 3600
    assert not is_open(night)


def test_a_key_is_known_from_when_it_is_given_until_it_is_lost(evening):
    night = evening("Ann")
    _, bob = admission.join(night.running, "Bob")
    night.phones[0].do("leave")
    restart_with_nobody(night)
    known = [
        night.parties.admits_any(night.running.code, [hashed(key)]) for key in (night.phones[0].key, bob)
    ]
    assert (known, night.parties.running) == ([False, True], {})


def test_tidying_learns_the_keys_of_an_earlier_releases_parties_and_keeps_none_in_memory(evening):
    night = evening("Ann")
    with closing(sqlite3.connect(night.folder / FILE_NAME)) as db:
        db.execute("DROP TABLE attendance")
    restart_with_nobody(night)
    code, keys = night.running.code, [night.host.key_hash]
    assert not night.parties.admits_any(code, keys)
    night.parties.tidy()
    assert (night.parties.admits_any(code, keys), night.parties.running) == (True, {})


def test_a_deleted_party_leaves_no_attendance(evening):
    night = evening("Ann")
    night.host.do("delete_party")
    night.running.leave(night.host)
    night.now += 3600
    night.parties.tidy()
    assert not any(night.host.key_hash.encode() in path.read_bytes() for path in night.folder.iterdir())
