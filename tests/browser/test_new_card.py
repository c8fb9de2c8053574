"""Follows the recipe in docs/architecture.md: one more row is a whole new card."""

from playwright.sync_api import expect

from tests.support.browser import tap
from tests.support.server import Server, copy_of_the_project

ROW = """Kind(
    "trade", Text("Trade"), Text("a Trade"), "T",
    wild=True, copies=400, asks=("color", "target"), effect="swap",
),"""


def test_one_row_adds_a_card_for_which_the_phone_asks_a_colour_and_then_a_player(devices_for, tmp_path):
    copy_of_the_project(tmp_path)
    cards = tmp_path / "partyuno/uno/cards.py"
    cards.write_text(cards.read_text("utf-8").replace("\nKINDS = (", f"\nKINDS = ({ROW}"), "utf-8")
    with Server(tmp_path) as server:
        party = server.party("Ann", "Bob", "Cy", house_rules={"first_wild": "flip_again"})
        party.host.do("start_round")
        player = party.on_turn()
        other = next(phone for phone in party.phones if phone is not player)
        their_hand = other.sync()["you"]["hand"]
        name = next(seat["name"] for seat in other.view["seats"] if seat["id"] == other.seat)

        phone = devices_for(server).seated(party.code, player.key)
        tap(phone, "Trade, playable", "Green", phone.locator(".picker .chip", has_text=name))
        expect(phone.locator(".top-card")).to_have_text("T")
        view = player.sync()
        assert (view["top"], view["color"], view["you"]["hand"]) == ("wild-trade", "green", their_hand)
