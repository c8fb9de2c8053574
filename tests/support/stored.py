"""Parties that a release stored, and the facts that are pinned about them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec

from partyuno.live.log import revisions
from partyuno.live.store import FILE_NAME, Store
from partyuno.party.state.seats import Rank, Sender
from partyuno.party.views.own import OwnViews
from partyuno.party.views.public import public_view
from partyuno.stored import FORMAT

FIXTURES = Path(__file__).parent.parent / "fixtures"
DUMPS = sorted(FIXTURES.glob("party-*.sql"))


def pinned(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"))


def restored(dump, folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    return closing(Store(folder))


def facts(party):
    """What a party must still hold. Wording is left out, since it may improve."""
    view = public_view(party, 0)
    keys = ("revision", "phase", "table", "round", "turn", "top", "color", "pending")
    own = {seat.id: OwnViews(party, 0).you(seat.id) for seat in view.seats}
    rule_set = party.settings.rule_set
    return {
        **{key: getattr(view, key) for key in keys},
        "seats": {
            seat.name: [seat.cards, seat.wins, own[seat.id].sips, *own[seat.id].hand] for seat in view.seats
        },
        "rules": [rule_set.name, len(rule_set.drinking_rules), party.settings.pace],
    }


def details(party):
    """What a party's last commit no longer shows, or what no screen shows at all."""
    found = {
        "claims": [[claim.number, claim.wants, claim.key_hash[:8]] for claim in party.people.claims],
        "keys": {key_hash[:8]: holder for key_hash, holder in party.people.keys.items()},
        "undo": [report.number for report in OwnViews(party, 0).of(Sender(rank=Rank.HOST)).reports],
        "switches": [party.people.locked, party.night_over, party.paused_at, party.settings.drinks],
        "counts": party.game.round and party.game.round.counts,
    }
    for seat in party.seats:
        tab, own = party.drinks.tabs[seat], OwnViews(party, 0).of(Sender(seat))
        found |= {
            f"{seat} own pace": own.you.own_pace,
            f"{seat} allowances": [[each.spent, each.at] for each in (tab.allowance, tab.own_allowance)],
            f"{seat} asked": [own.you.sips, own.you.finishes, own.you.passed_sips],
            f"{seat} picks": [[pick.number, pick.seat, pick.targets] for pick in own.picks],
            f"{seat} may undo": [report.number for report in own.reports if report.may_undo],
        }
    return msgspec.json.decode(msgspec.json.encode(found))


def changing_details(commits):
    """By commit, the details that it changed."""
    changes, before = {}, {}
    for number, party in enumerate(revisions(commits), 1):
        after = details(party)
        if changed := {name: value for name, value in after.items() if before.get(name, ...) != value}:
            changes[str(number)] = changed
        before = after
    return changes


def freeze(night, name):
    """Makes a fixture of a party that is in mid-round. One that exists is never written again."""
    code = night.running.code
    with closing(sqlite3.connect(night.folder / FILE_NAME)) as db:
        dump = "\n".join([*db.iterdump(), f"PRAGMA user_version = {FORMAT};"])
    party = {"code": code, "host_key": night.host.key, "facts": facts(night.party)}
    commits = changing_details(night.store.commits(code)).items()
    rows = ",\n".join(f' "{number}": {json.dumps(changed)}' for number, changed in commits)
    for suffix, text in (
        (".sql", dump),
        (".json", json.dumps(party, indent=1)),
        (".details.json", f"{{\n{rows}\n}}"),
    ):
        with (FIXTURES / f"party-{FORMAT}-{name}{suffix}").open("x", encoding="utf-8") as file:
            print(text, file=file)
