import json
import struct
from contextlib import closing

import pytest
import requests
import websocket

from partyuno.web.engine_io.wire import LARGEST_MESSAGE
from partyuno.web.limits import COMMANDS, NEW_PARTIES, WRONG_CODES, Limiter
from tests.support.server import PATIENCE, Refused
from tests.support.table import refusal


def test_a_bucket_takes_its_burst_and_then_its_rate():
    now = 0
    limiter = Limiter(clock=lambda: now)
    for _ in range(COMMANDS.burst):
        limiter.spend(COMMANDS, "ann")
    assert refusal(limiter.spend, COMMANDS, "ann").reason == "too_fast"
    limiter.spend(COMMANDS, "bob")
    now += 0.11
    limiter.tidy()
    for _ in range(2):
        limiter.spend(COMMANDS, "ann")
    assert refusal(limiter.spend, COMMANDS, "ann").reason == "too_fast"


def test_twenty_phones_behind_one_address_meet_no_limit(own_server):
    party = own_server.party(preset="drunk")
    for number in range(20):
        for typo in ("BBBBB", "CCCCC", "DDDDD"):
            assert own_server.get(f"/{typo}").status_code == 404
        assert own_server.get(f"/{party.code}").ok
        phone = party.join(f"Guest {number}")
        for _ in range(3):
            own_server.connect(party.code, phone.key)
    party.host.do("start_round")
    assert all(phone.submit(type="ask_rules")["ok"] for phone in party.phones for _ in range(5))


def test_a_flood_of_commands_is_refused_and_the_others_play_on(own_server):
    ann, bob = own_server.party("Ann", "Bob").phones
    sent = [ann.post_command(type="draw") for _ in range(500)]
    assert "too_fast" in {ann.collect(number)["reason"] for number in sent}
    assert bob.submit(type="ask_rules")["ok"]


def test_guessing_codes_is_cut_off_but_a_key_still_works(own_server):
    party = own_server.party("Ann")
    statuses = [own_server.get("/BBBBB").status_code for _ in range(WRONG_CODES.burst + 20)]
    assert (statuses[0], statuses[-1]) == (404, 429)
    with pytest.raises(Refused, match="too_fast"):
        own_server.connect(party.code)
    assert own_server.connect(party.code, party.phones[0].key).view["you"]


def test_starting_parties_is_limited(own_server):
    statuses = [own_server.post("/api/parties", {}).status_code for _ in range(NEW_PARTIES.burst + 5)]
    assert (statuses[0], statuses[-1]) == (201, 429)


def test_a_huge_message_is_refused_before_it_has_all_been_sent(server):
    [ann] = server.party("Ann").phones
    gigabyte_frame = struct.pack("!BBQI", 0x81, 0xFF, 2**30, 0)
    ann.socket.sock.sendall(gigabyte_frame + b"4" * (LARGEST_MESSAGE + 1))
    while (frame := ann.socket.recv_frame()).opcode != 8:
        pass
    assert frame.data == struct.pack("!H", 1009) + b"The limit is 1060 KB."


def bulky_party(server):
    rules = [{"when": "called_out", "sips": 1, "text": f"{number} {'x' * 115}"} for number in range(50)]
    return server.party("Ann", drinking_rules=rules)


def changes_until_away(party):
    for changes in range(20_000):
        party.host.do("lock", on=changes % 2 == 0)
        if party.host.view["seats"][-1].get("away"):
            return changes
    pytest.fail("the client was never dropped")


def test_a_websocket_that_stops_reading_is_dropped_though_it_keeps_answering_pings(server):
    party = bulky_party(server)
    assert changes_until_away(party) > 10


def test_a_polling_client_that_stops_collecting_is_dropped(server):
    party = bulky_party(server)
    url = f"{server.url}/socket.io/?EIO=4&transport=polling"
    url += "&sid=" + json.loads(requests.get(url).text[1:])["sid"]
    requests.post(url, "40" + json.dumps({"party": party.code, "key": party.seat("Poller")["key"]}))
    assert 10 < changes_until_away(party) < 1000


def test_a_polling_clients_huge_message_is_refused_unread(server):
    url = f"{server.url}/socket.io/?EIO=4&transport=polling"
    url += "&sid=" + json.loads(requests.get(url).text[1:])["sid"]
    assert requests.post(url, "4" * (LARGEST_MESSAGE + 1), timeout=PATIENCE).status_code == 400


def test_a_socket_that_never_names_a_party_is_closed(server):
    address = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"
    with closing(websocket.create_connection(address, PATIENCE)) as socket:
        assert [socket.recv()[:1] for _ in range(3)] == ["0", "1", ""]


def test_every_packet_of_a_long_polling_request_is_applied_and_answered_sixteen_at_a_time(server):
    party = server.party("Bob")
    url = f"{server.url}/socket.io/?EIO=4&transport=polling"
    url += "&sid=" + json.loads(requests.get(url).text[1:])["sid"]
    taps = [
        f"42{id}" + json.dumps(["command", {"id": id, "type": "lock", "on": id % 2 == 0}]) for id in range(40)
    ]
    before = party.host.sync()["revision"]
    requests.post(url, "\x1e".join(["40" + json.dumps({"party": party.code, "key": party.host_key}), *taps]))
    assert party.host.sync()["revision"] == before + 40
    answered = []
    while len(answered) < 40:
        packets = requests.get(url, timeout=PATIENCE).text.split("\x1e")
        assert len(packets) <= 16
        answered += [int(packet[2:].partition("[")[0]) for packet in packets if packet.startswith("43")]
    assert answered == list(range(40))
