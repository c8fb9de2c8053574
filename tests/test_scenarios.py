import json
from pathlib import Path

import pytest

from partyuno.party.replay import replay

CASES = [
    pytest.param(case, id=case["name"])
    for path in sorted(Path(__file__).with_name("scenarios").glob("*.json"))
    for case in json.loads(path.read_text())
]


@pytest.mark.parametrize("case", CASES)
def test_scenario(case):
    result = replay(case["script"])
    result |= {
        "hands": result["hands"] and {name: sorted(hand) for name, hand in result["hands"].items()},
        "sips": {name: sips for name, sips in result["sips"].items() if sips},
        "refused": [refusal["move"] for refusal in result["refused"] if refusal["message"]],
    }
    assert {key: result[key] for key in case["expect"]} == case["expect"]
