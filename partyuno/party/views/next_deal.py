"""What the next deal would be, so that the lobby can say so beforehand."""

from msgspec import Struct

from partyuno.party.state.party import Party
from partyuno.uno.deal import check_deal, teams_of
from partyuno.uno.events import Teams
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text


class NextDeal(Struct, frozen=True):
    teams: Teams = ()
    obstacle: Text | None = None


def next_deal(party: Party) -> NextDeal:
    players, house_rules, holds_cards = party.players(), party.house_rules, party.traits.holds_cards
    if without_phones := party.why_phones_are_needed():
        return NextDeal(obstacle=without_phones)
    try:
        if holds_cards:
            check_deal(len(players), house_rules.hand_size)
        teams = teams_of(players, house_rules)
    except Refusal as refusal:
        return NextDeal(obstacle=refusal.text)
    return NextDeal(() if holds_cards and house_rules.shuffle_seats else teams)
