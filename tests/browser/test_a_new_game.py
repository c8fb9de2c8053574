"""The architecture page's recipe: one Python file is a party game, wherever games are played."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support import docs
from tests.support.browser import keep, tap
from tests.support.server import Server, copy_of_the_project

RULE = {"when": "card_played", "card": "6", "who": "odd", "sips": 2}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("with-a-new-game")
    copy_of_the_project(folder)
    recipe, _ = docs.blocks("docs/architecture.md", "python")
    (folder / "partyuno/party_games/odd_one_out.py").write_text(recipe, "utf-8")
    return folder


def run(project, *words, given):
    command = [sys.executable, "-c", "from partyuno.cli import main; main()", *words, "-"]
    done = subprocess.run(command, cwd=project, input=json.dumps(given), capture_output=True, text=True)
    assert done.stderr == ""
    return json.loads(done.stdout)


def test_it_is_played_on_phones_and_aloud_on_one_screen(project, devices_for):
    with Server(project) as server:
        devices, rules = devices_for(server), [{**RULE, "when": "jumped_in", "card": None}]
        party = server.party("Ann", "Bob", "Cy", table="moments", drinking_rules=rules)
        party.host.do("start_round")
        phones, tv = (
            [devices.seated(party.code, phone.key) for phone in party.phones],
            devices.dashboard(party),
        )
        party.phones[0].do("report", moment="jumped_in")
        expect(tv.locator(".sides")).to_have_text("RockPaperScissors")
        keep(phones[0], "new-game-phone")
        for phone, sign in zip(phones, ("Rock", "Scissors", "Rock"), strict=True):
            tap(phone, sign)
        expect(tv.locator(".stage__title")).to_have_text("Odd one out: Bob")
        expect(phones[1].locator(".strip")).to_contain_text("2 sipsYou were alone")

        party = server.party("Ann", table="moments", drinking_rules=rules)
        for name in ("Bob", "Cy"):
            party.host.do("add_seat", name=name)
        party.host.do("start_round")
        screen = devices.seated(party.code, party.phones[0].key)
        party.phones[0].do("report", moment="jumped_in")
        expect(screen.locator(".stage")).to_contain_text("On zero, show your hand")
        expect(screen.locator(".stage__title")).to_have_text("Who was alone?", timeout=10_000)
        expect(screen.locator(".stage__note").first).to_have_text("Rock · Paper · Scissors")
        keep(screen, "new-game-aloud")
        tap(screen, "Cy", "Done")
        expect(screen.locator(".face--marked")).to_have_text("Cy2 sips")


def test_it_is_played_in_a_script(project):
    hands = {"Ann": ["red-6", "red-1"], "Bob": ["blue-1"], "Cy": ["blue-2"]}
    moves = [{"by": "Ann", "type": "play", "card": "red-6"}]
    moves += [{"by": name, "type": "answer", "prompt": 1, "value": int(name == "Cy")} for name in hands]
    script = {"hands": hands, "draw_pile": ["red-5"], "drinking_rules": [RULE], "moves": moves}
    assert run(project, "replay", given=script)["sips"] == {"Ann": 0, "Bob": 0, "Cy": 2}


def test_it_is_played_in_a_forecast(project):
    figures = run(
        project, "forecast", "--json", "--players", "4", "--rules", given={"drinking_rules": [RULE]}
    )
    assert 5 < figures["sips_per_hour"] < 36
