import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import TV, control, tap

FIXTURES = Path(__file__).parent.parent / "fixtures"
WORDS = "<b>Sevens</b> go left"


def import_file(page, path):
    with page.expect_file_chooser() as chooser:
        tap(page, "Import")
    chooser.value.set_files(path)


def test_a_host_toggles_rules_writes_one_exports_it_imports_it_and_sees_it_fire(devices, tmp_path):
    first = devices.server.party("Bob", table="tracked")
    phone = devices.open(f"/{first.code}", visit={"code": first.code, "hostKey": first.host_key})
    watcher = devices.open(f"/tv/{first.code}", TV)
    phone.get_by_label("What's your name?").fill("Ann")
    tap(phone, "Join", "Change the rules", "Jump-in", "Mixed")
    expect(watcher.locator(".toast")).to_have_text("Stacking: mixed, from the next deal")
    expect(watcher.locator(".tag")).to_have_text(["Stacking: mixed", "Jump-in"])

    tap(phone, "Drinks", "Write a rule")
    phone.get_by_label("Who", exact=True).select_option("left")
    phone.get_by_label("How much").select_option("2")
    phone.get_by_label("The words to show").fill(WORDS)
    tap(phone, "Save the rule", "Yes, all of age")
    expect(phone.locator("dialog")).to_contain_text(
        "When someone plays a 7, the player on their left drinks 2 sips"
    )
    expect(phone.locator(".forecast")).to_contain_text("sips an hour")
    tap(phone, "Sets")
    phone.get_by_label("Name these rules").fill("Friday")
    tap(phone, "Save")
    with phone.expect_download() as download:
        tap(phone, "Export")
    exported = tmp_path / download.value.suggested_filename
    exported.write_bytes(Path(download.value.path()).read_text().encode("utf-16"))
    phone.goto(phone.url.rpartition("/")[0])
    expect(phone.locator(".tile[aria-pressed=true]", has_text="Friday")).to_be_visible()

    second = devices.server.party("Cy", "Dee", table="tracked")
    tv = devices.dashboard(second)
    tap(tv, "Host controls", "Sets")
    (broken := tmp_path / "broken.json").write_text('{"house_rules": {"stackng": "same"}}')
    import_file(tv, broken)
    expect(tv.locator("dialog")).to_contain_text("Did you mean “stacking”?")
    tap(tv, "Close")
    import_file(tv, exported)
    tap(tv, "Yes, all of age", "Close", "Start")
    expect(tv.locator(".side__rules")).to_contain_text("Friday")
    devices.server.connect(second.code, second.phones[0].key).do("play", card="red-7")
    expect(tv.locator(".callout")).to_contain_text(f"Dee2 sips{WORDS}")


def test_no_limit_is_confirmed_beside_its_forecast(devices):
    tv = devices.dashboard(devices.server.party("Ann", "Bob", preset="drunk"))
    tap(tv, "Drinks and pace", tv.locator(".tile", has_text="As written"))
    expect(tv.locator("dialog .forecast")).to_contain_text("include finishes")
    expect(tv.locator(".lobby__rules h2")).to_contain_text("Steady")
    tap(tv, "Play as written")
    expect(tv.locator(".lobby__rules h2")).to_contain_text("As written")


def test_drinks_need_the_of_age_box_and_the_pace_starts_steady(devices):
    home = devices.open("/", TV)
    tap(home, home.locator(".tile", has_text="Chaos"), "Start the party")
    expect(home.locator(".tile[aria-pressed=true]", has_text="Steady")).to_be_visible()
    assert "/tv/" not in home.url


def test_a_drink_is_passed_and_the_driver_is_asked_for_water(devices):
    party = devices.server.party(table="moments", preset="drunk")
    ann, driver = (devices.guest(party.code, name) for name in ("Ann", "Driver"))
    tap(driver, "Your pace: with the party", driver.locator(".tile", has_text="No alcohol"), "Close")
    devices.server.connect(party.code, party.host_key).do("start_round")
    tap(ann, "Same card")
    expect(driver.locator(".strip")).to_contain_text("Water break")
    assert "sip" not in driver.locator("body").inner_text()
    tap(ann, "No thanks")
    expect(ann.locator(".strip")).to_contain_text("Passed")


def test_rule_sets_saved_by_the_first_release_still_start_a_party(devices):
    home = devices.open("/", TV)
    stored = json.loads((FIXTURES / "browser-storage-1.json").read_text())
    home.evaluate(
        "stored => Object.keys(stored).forEach(key => localStorage[key] = JSON.stringify(stored[key]))",
        stored,
    )
    home.reload()
    home.get_by_label("of legal age").check()
    tap(home, "Start the party")
    expect(home.locator(".lobby__rules h2")).to_have_text("Friday · Easy pace")
    expect(control(home, "Jump-in")).to_be_checked()
