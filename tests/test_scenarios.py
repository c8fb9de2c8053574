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
        **{key: {name: total for name, total in result[key].items() if total} for key in ("sips", "shots")},
        "refused": [refusal["move"] for refusal in result["refused"] if refusal["message"]],
    }
    assert {key: result[key] for key in case["expect"]} == case["expect"]
