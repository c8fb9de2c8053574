"""Cards as stakes: the table is told to deal or count what the rules have asked for."""

from partyuno.drinks.events import StakesSettled
from partyuno.drinks.state import CardsOwed
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context, Handlers
from partyuno.party.state.party import Party
from partyuno.uno.events import Events

handlers = Handlers()


def need_their_own_commit(party: Party) -> bool:
    """Correcting a report at a tracked table replaces its events, so the cards can't be among those."""
    return party.playing is not None and party.playing.table == "tracked"


@handlers.on(c.SettleStakes)
def _settle_stakes(context: Context, _: c.SettleStakes) -> Events:
    return settle(context)


def settle(context: Context) -> Events:
    party = context.party
    owed, round = party.drinks.cards_owed, party.playing
    yield StakesSettled()
    if round is None or round.went_out:
        return
    table, rules = context.table(), [*party.drinking_rules_in_force()]

    def place(each: CardsOwed) -> tuple[int, int]:
        """In the order of the rules, and then clockwise from the rule's player."""
        first = round.circle.index(each.drink.about) if each.drink.about in round.circle else 0
        rule = rules.index(each.drink.rule) if each.drink.rule in rules else len(rules)
        return rule, (round.circle.index(each.seat) - first) % len(round.circle)

    for each in sorted((each for each in owed if each.seat in round.seats), key=place):
        if round.ended or each.seat not in round.seats:  # The cards before these put someone out.
            continue
        # A count can be put back as it was, but never to an empty hand.
        if each.count > 0 or (not table.holds_cards and round.counts[each.seat] > -each.count):
            yield from table.take_cards(each.seat, each.count)
            yield from table.follow_position()
