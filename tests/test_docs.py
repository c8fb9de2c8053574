"""The docs' commands and examples are run, and their tables are compared with the code."""

import re
import shlex
import subprocess
import sys

import pytest

from partyuno.cli import _parser, main
from partyuno.drinks.triggers import TRIGGERS
from partyuno.party.commands.types import BY_TYPE
from partyuno.uno.house_rules import CLASSIC, HOUSE_RULES
from partyuno.words.language import ENGLISH
from tests.support import docs
from tests.support.programs import program
from tests.support.server import PATIENCE, Server


def house_rule_row(key):
    rule, standard = HOUSE_RULES[key], getattr(CLASSIC, key)
    others = [value for value in rule.values if value != standard]
    if type(standard) is int:
        low, second, *_, high = rule.values
        values = f"{standard}; {f'{low}, or {second}' if second > low + 1 else low} to {high}"
    else:
        values = ", ".join(f"`{str(value).lower()}`" for value in (standard, *others))
    label, help = ENGLISH.plain((rule.label, rule.help))
    return f"| {label} | `{key}` | {values} | {help}{' Digital only.' * rule.digital_only} |"


def test_the_table_of_house_rules_is_the_declared_one():
    assert "\n".join(map(house_rule_row, HOUSE_RULES)) in docs.text("docs/rules.md")
    assert f"{len(HOUSE_RULES)} house rules" in docs.text("README.md")


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("docs/protocol.md", BY_TYPE),
        ("docs/drinking-rules.md", TRIGGERS),
        ("docs/public-server.md", re.findall(r"\[(--[\w-]+)", _parser().format_usage())),
    ],
    ids=["commands", "triggers", "flags"],
)
def test_everything_is_listed(page, words):
    assert [word for word in words if not re.search(f"`{word}[` ]", docs.text(page))] == []


@pytest.mark.parametrize("page", ["docs/protocol.md", "docs/drinking-rules.md"])
def test_a_command_prints_what_the_docs_show(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    [example], [console] = docs.blocks(page, "json"), docs.blocks(page, "console")
    [name] = re.findall(r"\w+\.json", console)
    (tmp_path / name).write_text(example)
    for command, output in (run.split("\n", 1) for run in console.split("$ partyuno ")[1:]):
        assert main(shlex.split(command)) == 0
        assert "".join(capsys.readouterr().out.split()) == "".join(output.split())


def test_the_protocols_example_client_makes_a_move(server):
    [example] = docs.blocks("docs/protocol.md", "python")
    run = subprocess.run(
        [sys.executable, "-c", example, server.url], capture_output=True, timeout=3 * PATIENCE
    )
    assert b"'ok': True" in run.stdout, run.stderr


def test_the_readmes_first_command_serves(tmp_path):
    uv, run, name = shlex.split(docs.blocks("README.md", "sh")[0].splitlines()[0], comments=True)
    with Server(tmp_path, command=[program(uv), run, "--project", docs.PROJECT, "--no-sync", name]) as server:
        assert server.get("/healthz").ok


def test_the_public_servers_command_serves(tmp_path):
    [command] = docs.blocks("docs/public-server.md", "sh")
    with Server(tmp_path, *shlex.split(command.replace("8000", "0"))[1:]) as server:
        assert "https://uno.example.com" in server.get(f"/tv/{server.party().code}").text


@pytest.mark.parametrize("page", docs.PAGES, ids=lambda page: page.relative_to(docs.PROJECT).as_posix())
def test_links_and_paths_lead_somewhere(page):
    text = docs.text(page)
    for target, anchor in docs.links(page):
        assert target.exists()
        assert not anchor or anchor in docs.anchors(target)
    for path in re.findall(r"(?<![\w/])(?:partyuno|tests|static|benchmarks)/[\w/.]+\w", text):
        assert (docs.PROJECT / path).exists()


def test_every_picture_is_small_and_on_a_page():
    linked = {target for page in docs.PAGES for target, _ in docs.links(page)}
    for picture in docs.PICTURES.resolve().iterdir():
        assert picture in linked
        assert picture.stat().st_size < 200_000
