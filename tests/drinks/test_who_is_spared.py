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


@pytest.fixture
def gran_draws(evening):
    """Gran has no phone and drinks no alcohol. So does Ann, but on her phone."""

    def play(**rule):
        night = evening("Ann", "Bob", table="moments", pace="as_written", drinking_rules=[rule])
        night.host.do("add_seat", name="Gran")
        night.host.do("set_own_pace", target="s3", pace="no_alcohol")
        night.phones[0].do("set_own_pace", pace="no_alcohol")
        night.host.do("start_round")
        night.host.do("report", moment=rule["when"], player="s3")
        return night

    return play


def calls(night):
    lines = (line for line in night.tv.view["feed"] if "callout" in line)
    return [(line["callout"]["who"], line["callout"]["amount"], line["callout"]["words"]) for line in lines]


@pytest.mark.parametrize("rule", [{"when": "no_match"}, {"when": "called_out", "shots": 1}])
def test_words_that_name_a_shot_become_water_for_someone_with_no_phone(gran_draws, rule):
    night = gran_draws(**rule, text="Take a shot")
    assert (calls(night), "stage" in night.tv.view) == ([("Gran", "Water break", "")], False)


def test_the_others_still_get_that_dare_and_a_phone_rewords_it_in_private(gran_draws):
    night = gran_draws(when="no_match", who="everyone", text="Take a shot")
    assert calls(night) == [("Gran", "Water break", ""), ("Ann and Bob", "Dare", "Take a shot")]
    assert night.tv.view["stage"]["seats"] == ["s1", "s2"]
    assert [phone.view["you"].get("stage_words") for phone in night.phones] == ["Have some water", None]


def test_any_other_typed_dare_comes_with_a_word_about_water_for_someone_with_no_phone(gran_draws):
    night = gran_draws(when="no_match", who="everyone", text="Ride the bus")
    assert night.tv.view["stage"]["words"] == "Ride the bus · If it's a drink, water for Gran"


@pytest.mark.parametrize("text", ["Spilled: take a shot", "Do a Jägerbomb", "Waterfall! Everybody drinks"])
def test_no_line_tells_someone_with_no_alcohol_to_drink(gran_draws, text):
    night = gran_draws(when="called_out", sips=1, text=text)
    night.phones[1].do("report", moment="called_out", target="s1")
    view = night.phones[0].view
    assert text not in str([view["you"], *(line["text"] for line in view["feed"])])


def test_an_older_drinks_words_dont_lead_a_newer_one(evening):
    rules = [{"when": "no_match", "sips": 1, "text": "Bad luck"}, {"when": "turn_lost", "sips": 1}]
    night = evening("Ann", "Bob", table="moments", drinking_rules=rules)
    night.host.do("start_round")
    for moment, words in (("no_match", "Bad luck"), ("turn_lost", "")):
        night.phones[0].do("report", moment=moment)
        assert night.phones[0].view["you"]["drink"]["words"] == words
