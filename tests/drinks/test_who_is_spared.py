"""Nobody who sits out is asked to drink."""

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


def test_an_older_drinks_words_dont_lead_a_newer_one(evening):
    rules = [{"when": "no_match", "sips": 1, "text": "Bad luck"}, {"when": "turn_lost", "sips": 1}]
    night = evening("Ann", "Bob", table="moments", drinking_rules=rules)
    night.host.do("start_round")
    for moment, words in (("no_match", "Bad luck"), ("turn_lost", "")):
        night.phones[0].do("report", moment=moment)
        assert night.phones[0].view["you"]["drink"]["words"] == words
