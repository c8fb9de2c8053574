"""The routes for a party's own lines."""

import json


def as_host(party, key=None):
    return {"headers": {"authorization": f"bearer {party.host_key if key is None else key}"}}


def test_a_view_has_only_counts_and_a_digest_and_a_host_fetches_the_lines(server):
    party = server.party("Ann", lines={"dares": ["Moo", "Baa"]})
    path, before = f"/api/parties/{party.code}/lines", party.host.sync()
    assert "Moo" not in json.dumps(before)
    assert server.get(path, **as_host(party)).json() == {"dares": ["Moo", "Baa"]}
    server.post(path, {"kind": "dares", "add": ["Oink"], "remove": ["Moo"]}, **as_host(party))
    old, new = (view["host"]["settings"]["lines"] for view in (before, party.host.sync()))
    assert (new["counts"]["dares"], old["digest"] != new["digest"]) == (2, True)


def test_a_guest_can_neither_read_nor_change_them(server):
    party = server.party("Ann", lines={"dares": ["Moo"]})
    path = f"/api/parties/{party.code}/lines"
    for guest in (as_host(party, party.phones[0].key), {}):
        answers = (
            server.get(path, **guest),
            server.post(path, {"replace": True}, **guest),
            server.post(f"{path}/preview?kind=dares", data=b"Moo", **guest),
        )
        assert {answer.json()["reason"] for answer in answers} == {"not_host"}


def test_two_hosts_who_add_lists_at_once_keep_each_others_and_a_second_tap_adds_nothing(server):
    party = server.party("Ann")
    party.host.do("make_host", target="s1", on=True)
    path, hosts = f"/api/parties/{party.code}/lines", (as_host(party), as_host(party, party.phones[0].key))
    previews = [
        server.post(f"{path}/preview?kind=dares", data=pasted, **host).json()
        for host, pasted in zip(hosts, (b"Moo\nBaa", b"Baa\nOink"), strict=True)
    ]
    for host, preview in [*zip(hosts, previews, strict=True)] * 2:
        assert server.post(
            path, {"kind": "dares", "add": [row["line"] for row in preview["rows"]]}, **host
        ).ok
    assert server.post(path, {"replace": True}, **hosts[0]).ok
    assert server.get(path, **hosts[1]).json() == {"dares": ["Moo", "Baa", "Oink"], "replace": True}
