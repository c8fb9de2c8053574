"""The rule sets that a host's browser keeps."""

from playwright.sync_api import expect

from tests.support.browser import control, tap

LONG_NAME = "The rules that we played at Zoë's last June!"


def saved_names(page):
    return page.evaluate("JSON.parse(localStorage['partyuno.rule-sets'] || '[]').map((set) => set.name)")


def save_as(page, name):
    page.get_by_label("Name these rules").fill(name)
    tap(page, "Save")


def test_a_refused_name_is_not_saved_and_a_deleted_set_stays_deleted(devices):
    party = devices.server.party("Ann", "Bob", preset="drunk")
    tap(tv := devices.dashboard(party), "Host controls", "Sets")
    save_as(tv, LONG_NAME)
    expect(tv.get_by_text("The set's name is too long. The limit is 40 letters")).to_be_visible()
    assert saved_names(tv) == []
    expect(tv.get_by_label("Name these rules")).to_have_value(LONG_NAME)

    save_as(tv, "Zoe\u0308's")  # The server joins the accent to its letter.
    expect(tv.locator(".lobby__rules h2")).to_contain_text("Zoë's")
    assert saved_names(tv) == ["Zoë's"]

    tap(tv, "Delete Zoë's", "Delete")
    party.host.do("change_settings", pace="easy")
    expect(tv.locator(".lobby__rules h2")).to_contain_text("Easy")
    assert saved_names(tv) == []


def test_a_set_that_a_release_saved_under_too_long_a_name_can_be_used(devices):
    party = devices.server.party("Ann", "Bob")
    rules = party.host.sync()["host"]["settings"]["rules"]
    saved = rules | {"name": LONG_NAME, "house_rules": rules["house_rules"] | {"jump_in": True}}
    tv = devices.dashboard(party)
    tv.evaluate("(set) => localStorage['partyuno.rule-sets'] = JSON.stringify([set])", saved)
    tap(tv, "Host controls", "Sets", "Use")
    expect(control(tv, "In use")).to_be_visible()

    tv.goto(tv.url.partition("/tv/")[0])
    tap(tv, "Start the party")
    expect(tv.locator(".tag", has_text="Jump-in")).to_be_visible()
    assert saved_names(tv) == [LONG_NAME]
