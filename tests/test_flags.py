from pathlib import Path

import pytest

from partyuno import flags
from partyuno.cli import _parser
from partyuno.web.options import Options
from tests.support.table import refusal

EVERY_VARIABLE = {
    "PARTYUNO_HOST": "127.0.0.1",
    "PARTYUNO_PORT": " 9001 ",
    "PARTYUNO_DATA": "/data",
    "PARTYUNO_PUBLIC_URL": "https://Uno.example.com/",
    "PARTYUNO_PROXIES": "2",
    "PARTYUNO_KEEP_DAYS": "7",
    "PARTYUNO_NO_BROWSER": "True",
    "PARTYUNO_NO_RATE_LIMIT": "1",
}


@pytest.fixture
def options(monkeypatch):
    def read(*arguments, **variables):
        monkeypatch.setattr("os.environ", variables)
        return flags.options_from(_parser().parse_args(arguments))

    return read


def test_every_flag_can_come_from_the_environment(options):
    assert len(EVERY_VARIABLE) == len(flags.FLAGS)
    assert options(**EVERY_VARIABLE) == Options(
        "127.0.0.1", 9001, Path("/data"), "https://uno.example.com", 7, False, False, proxies=2
    )


def test_a_flag_wins_over_its_variable_and_that_over_a_platforms_port(options):
    assert options(PORT="5000").port == 5000
    assert options(PORT="5000", PARTYUNO_PORT="6000").port == 6000
    assert options(PORT="5000", PARTYUNO_PORT="tcp://10.0.0.1:80").port == 5000
    assert options("--port", "0", PORT="nonsense").port == 0


def test_a_tilde_in_the_data_folder_means_the_home_folder(options):
    home = {"HOME": "/home/ann", "USERPROFILE": "/home/ann"}
    assert options(PARTYUNO_DATA="~/uno", **home).folder == Path("/home/ann/uno")
    assert options("--data=~/uno", **home).folder == Path("/home/ann/uno")
    assert "home folder" in refusal(lambda: options(PARTYUNO_DATA="~no-such-user/uno")).message


def test_an_empty_variable_or_a_no_leaves_the_default(options):
    assert options(PARTYUNO_HOST="", PARTYUNO_PUBLIC_URL="", PARTYUNO_NO_RATE_LIMIT="false") == options()
    assert options().rate_limit


@pytest.mark.parametrize(
    ("variable", "value"),
    [("PORT", "http"), ("PARTYUNO_NO_RATE_LIMIT", "maybe"), ("PARTYUNO_PUBLIC_URL", "https://[")],
)
def test_a_bad_variable_is_named(options, variable, value):
    assert refusal(lambda: options(**{variable: value})).message.startswith(f"{variable}: should ")
