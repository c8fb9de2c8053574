"""One person is one person all night, however they leave and come back."""

from itertools import product

import pytest

from tests.support.table import refusal

STRICTEST_LAST = ["party", "steady", "easy", "no_alcohol"]
A_DRINK = [{"when": "no_match", "sips": 2}]


@pytest.fixture
def night(evening):
    night = evening("Ann", "Bob", "Cy", table="moments", pace="easy", drinking_rules=A_DRINK)
    night.host.do("start_round")
    return night


def drink(phone):
    """What this phone then asks for."""
    phone.do("take_drink")
    phone.do("report", moment="no_match", again=True)
    return phone.view["you"]["drink"]["amount"]


def win(night, phone):
    night.host.do("round_over", winner=phone.seat)
    night.host.do("start_round")


def the_nights_table(night):
    night.host.do("end_night")
    view = night.tv.view
    listed = sorted((each["name"], each["wins"]) for each in (*view["seats"], *view["recap"]["leavers"]))
    return view["recap"]["title"], listed


@pytest.mark.parametrize("way", ["the same name", "a look-alike", "another name in the same browser"])
@pytest.mark.parametrize("is_removed", [False, True])
def test_leaving_and_joining_refills_no_allowance(night, way, is_removed):
    ann = night.phones[0]
    assert [drink(ann) for _ in range(3)] == ["2 sips"] * 3
    (night.host if is_removed else ann).do("leave", target=ann.seat)
    night.restart()
    name = {"the same name": "Ann", "a look-alike": " \u0410NN"}.get(way, "Annie")
    back = night.join(name, former_key=ann.key if name == "Annie" else "")
    assert drink(back) == "Water"


def test_wins_from_before_and_after_leaving_are_one_persons(night):
    ann, bob, _ = night.phones
    for winner in (ann, ann, bob, bob, bob):
        win(night, winner)
    ann.do("leave")
    ann = night.join("Ann")
    assert night.tv.view["feed"][-2]["text"] == "Ann is back"
    for _ in range(2):
        win(night, ann)
    assert the_nights_table(night) == ("Ann won the night", [("Ann", 4), ("Bob", 3), ("Cy", 0)])


def test_a_leavers_name_is_kept_for_them(night):
    ann, bob, cy = night.phones
    night.join("Dee")
    for phone in (ann, bob):
        phone.do("leave")
    assert cy.submit(type="rename", name="ann")["reason"] == "name_kept"
    assert "Bob was here earlier" in refusal(night.join, "Bob", former_key=ann.key).message
    assert night.join("Bob").seat == bob.seat


def test_a_key_that_the_seat_moved_away_from_gets_nothing_back(night):
    ann = night.phones[0]
    by_mistake = night.let_in(ann.seat)
    (ann := night.let_in(ann.seat)).do("set_own_pace", pace="no_alcohol")
    ann.do("leave")
    assert night.join("Mal", former_key=by_mistake.key).seat == "s4"


def test_someone_with_no_phone_comes_back_too_with_the_pace_that_the_table_knew(night):
    night.host.do("add_seat", name="Gran")
    night.host.do("set_own_pace", target="s4", pace="no_alcohol")
    night.host.do("leave", target="s4")
    night.host.do("add_seat", name="gran")
    assert night.host.view["host"]["own_paces"] == {"s4": "no_alcohol"}


def test_a_person_is_never_a_bot_of_the_same_name(evening):
    night = evening("Ann")
    night.host.do("add_bot")
    night.host.do("leave", target="s2")
    assert night.join("Bolt").seat == "s3"


def test_a_private_choice_comes_back_to_the_same_browser(night):
    (ann := night.phones[0]).do("set_own_pace", pace="no_alcohol")
    ann.do("leave")
    assert drink(night.join("Ann", former_key=ann.key)) == "Water"


@pytest.mark.parametrize("is_phoneless", [False, True])
def test_whoever_only_knows_the_name_sees_nothing_of_a_private_choice(evening, is_phoneless):
    def seen_after(choice):
        night = evening("Ann", "Bob", "Cy", table="moments", pace="easy", drinking_rules=A_DRINK)
        night.host.do("start_round")
        (ann := night.phones[0]).do("set_own_pace", pace=choice)
        report = ann.do("report", moment="no_match")["revision"]
        ann.do("leave")
        if is_phoneless:
            night.host.do("add_seat", name="Ann")
        screen = night.host if is_phoneless else night.join("Ann")
        first = screen.raw
        night.host.do("undo", report=report)
        assert is_phoneless or screen.view["you"]["sips"] == 0
        return first, screen.raw

    assert seen_after("no_alcohol") == seen_after("party")


def test_an_old_browser_sees_nothing_of_what_a_namesake_chose_since(night):
    (first := night.phones[0]).do("leave")
    (second := night.join("Ann")).do("set_own_pace", pace="no_alcohol")
    second.do("leave")
    assert "own_pace" not in night.join("Ann", former_key=first.key).view["you"]


@pytest.mark.parametrize(("seats", "phones"), list(product(STRICTEST_LAST, repeat=2)))
def test_the_stricter_of_a_seats_choice_and_a_phones_holds_from_the_first_view(night, seats, phones):
    ann, bob, _ = night.phones
    for phone in (ann, bob):
        phone.do("set_own_pace", pace=seats)
    bob.do("leave")
    arrivals = night.let_in(ann.seat, own_pace=phones), night.join("Bob", former_key=bob.key, own_pace=phones)
    stricter = max(seats, phones, key=STRICTEST_LAST.index)
    assert [each.view["you"].get("own_pace", "party") for each in arrivals] == [stricter] * 2


def test_a_host_is_not_shown_the_choice_that_comes_with_a_request(night):
    night.claim("s1", own_pace="no_alcohol")
    assert b"no_alcohol" not in night.host.raw


@pytest.mark.parametrize(
    ("is_the_last", "same_browser", "hosts"), [(True, True, True), (True, False, False), (False, True, False)]
)
def test_only_the_last_host_hosts_again_and_only_from_the_same_browser(
    night, is_the_last, same_browser, hosts
):
    ann = night.phones[0]
    night.host.do("make_host", target=ann.seat, on=True)
    if is_the_last:
        night.running.leave(night.host)
    ann.do("leave")
    assert ("host" in night.join("Ann", former_key=ann.key if same_browser else "").view) == hosts


@pytest.mark.parametrize(
    ("is_removed", "same_browser", "gets_in"),
    [(False, True, True), (False, False, False), (True, True, False)],
)
def test_a_lock_lets_back_in_only_the_phone_that_left_by_itself(night, is_removed, same_browser, gets_in):
    night.host.do("lock", on=True)
    (night.host if is_removed else night.phones[0]).do("leave", target="s1")
    key = night.phones[0].key if same_browser else ""
    if gets_in:
        assert night.join("Ann", former_key=key).seat == "s1"
    else:
        assert refusal(night.join, "Ann", former_key=key).reason == "locked"


@pytest.mark.parametrize("leavers", ["0", "1", "3", "12", "21", "03"])
def test_people_come_back_to_their_places_at_a_real_table(evening, leavers):
    night = evening(*(names := ["Ann", "Bob", "Cy", "Dee"]), table="tracked")
    night.host.do("start_round")
    for place in leavers:
        night.phones[int(place)].do("leave")
    for place in reversed(leavers):
        night.join(names[int(place)])
    assert night.party.playing.circle == tuple(night.party.seats) == ("s1", "s2", "s3", "s4")


def test_a_program_that_comes_back_may_number_its_commands_afresh(night):
    night.phones[0].do("leave", id=1)
    night.join("Ann").do("rename", name="Annie", id=1)
    assert night.tv.view["seats"][0]["name"] == "Annie"


def test_a_key_that_left_stays_shut_out_when_its_person_is_back(night):
    (ann := night.phones[0]).do("leave")
    night.join("Ann")
    assert refusal(night.connect, ann.key).reason == "unknown_key"


@pytest.mark.parametrize(
    ("same_browser", "had", "brings", "is_asked"),
    [
        (False, "no_alcohol", "party", True),
        (False, "party", "party", True),
        (False, "party", "no_alcohol", False),
        (True, "no_alcohol", "party", True),
        (True, "easy", "easy", False),
    ],
)
def test_a_phone_that_cant_know_a_seats_choice_has_to_ask_for_it(night, same_browser, had, brings, is_asked):
    (ann := night.phones[0]).do("set_own_pace", pace=had)
    ann.do("leave")
    back = night.join("Ann", former_key=ann.key if same_browser else "", own_pace=brings)
    night.restart()
    assert back.view["you"].get("must_choose", False) == is_asked
    back.do("set_own_pace", pace="party")
    assert "must_choose" not in back.view["you"]


def test_so_does_one_that_a_seat_moves_to(night):
    assert night.let_in("s1").view["you"]["must_choose"]


def test_a_host_can_give_away_the_name_of_someone_who_was_removed(night):
    night.host.do("leave", target="s1")
    night.host.do("rename", target=night.join("Ann2").seat, name="Ann")
    assert night.tv.view["seats"][-1]["name"] == "Ann"


@pytest.mark.parametrize("way", ["sitting out", "leaving", "getting a phone"])
def test_whoever_has_sat_down_keeps_their_place_when_they_are_dealt_in_late(evening, way):
    for seed in range(3):
        night = evening("Bob", "Cy", table="moments", seed=seed)
        ann = night.host.do("add_seat", name="Ann") if way == "getting a phone" else night.join("Ann")
        night.join("Di")
        night.host.do("change_settings", table="digital")
        if way != "getting a phone":
            ann.do("leave") if way == "leaving" else ann.do("sit_out", on=True)
        night.host.do("start_round")
        match way:
            case "sitting out":
                ann.do("sit_out", on=False)
            case "leaving":
                night.join("Ann")
            case "getting a phone":
                night.let_in("s3")
        assert night.party.playing.circle == tuple(night.party.seats) == ("s1", "s2", "s3", "s4")
