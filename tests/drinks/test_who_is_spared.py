"""Nobody who sits out is asked to drink, and nobody who drinks no alcohol is asked for any."""

import pytest

SWEARING = {"when": "called_out", "sips": 1, "text": "Swearing"}
ASKING = {"when": "rules_asked", "sips": 1}


@pytest.mark.parametrize("table", ["digital", "moments", "tracked"])
@pytest.mark.parametrize("in_a_round", [True, False])
def test_someone_who_sits_out_cant_be_called_out_and_asks_about_the_rules_for_free(
    evening, table, in_a_round
):
    night = evening("Ann", "Bob", "Cy", table=table, drinking_rules=[SWEARING, ASKING])
    ann, bob, _ = night.phones
    for command in ["start_round"] if in_a_round else ["start_round", "end_round"]:
        night.host.do(command)
    ann.do("sit_out", on=True)
    assert bob.submit(type="report", moment="called_out", target=ann.seat)["message"] == "Ann is sitting out"
    ann.do("ask_rules")
    assert (ann.view["you"]["sips"], "rules_price" in ann.view["you"]) == (0, False)
    ann.do("sit_out", on=False)
    bob.do("report", moment="called_out", target=ann.seat)
    assert ann.view["you"]["sips"] == 1
