"""Setting a round up: the teams, how many decks, who deals, and which card opens."""

from collections.abc import Sequence

from partyuno.uno import events as e
from partyuno.uno.cards import FACE, KIND, Card, is_number
from partyuno.uno.chance import Chance
from partyuno.uno.decks.deck import Deck, PhysicalCard, card_on
from partyuno.uno.house_rules import HouseRules
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal
from partyuno.words.text import Text

DEALT_A_DECK = 70
MOST_DECKS = 2


def decks_needed(players: int, house_rules: HouseRules) -> int:
    is_small = players <= house_rules.box.most_players and players * house_rules.hand_size <= DEALT_A_DECK
    return 1 if is_small else MOST_DECKS


def can_deal(players: int, size: int) -> bool:
    return players * size <= MOST_DECKS * DEALT_A_DECK


def check_deal(players: int, size: int) -> None:
    if not can_deal(players, size):
        fault = Text("Two decks can't deal {size} cards to {players} players. Lower the hand size to {most}.")
        raise Refusal(
            "deal_too_big", fault.fill(size=size, players=players, most=MOST_DECKS * DEALT_A_DECK // players)
        )


def teams_of(seats: Sequence[SeatId], house_rules: HouseRules) -> e.Teams:
    if not house_rules.teams:
        return ()
    half, odd = divmod(len(seats), 2)
    if odd or half < 2:
        fault = Text("Teams need an even number of players, from four up, not {count}.", count=len(seats))
        raise Refusal("uneven_teams", fault)
    return tuple(zip(seats[:half], seats[half:], strict=True))


def opening(
    table: e.TableKind, house_rules: HouseRules, counts: dict[SeatId, int], dealer: SeatId
) -> e.RoundStarted:
    return e.RoundStarted(table, house_rules, counts, dealer, teams_of(list(counts), house_rules))


def draw_for_dealer(seats: Sequence[SeatId], deck: Deck, chance: Chance) -> e.DealerDrawn:
    """The highest number deals. Other cards count zero, and ties draw again."""
    while True:
        cards = (card_on(0, each) for each in chance.shuffled(deck.unshuffled()))
        drawn = dict(zip(seats, cards, strict=False))
        worth = {seat: int(FACE[card]) if is_number(card) else 0 for seat, card in drawn.items()}
        seats = [seat for seat in seats if worth[seat] == max(worth.values())]
        if len(seats) == 1:
            return e.DealerDrawn(seats[0], drawn[seats[0]])


def deal(seats: Sequence[SeatId], house_rules: HouseRules, chance: Chance) -> e.CardsDealt:
    size, decks = house_rules.hand_size, decks_needed(len(seats), house_rules)
    check_deal(len(seats), size)
    cards = chance.shuffled(house_rules.box.unshuffled(decks, house_rules))
    hands = {seat: cards[place * size : (place + 1) * size] for place, seat in enumerate(seats)}
    return turn_up(hands, cards[len(seats) * size :], house_rules, chance)


def turn_up(
    hands: dict[SeatId, list[PhysicalCard]], pile: list[PhysicalCard], house_rules: HouseRules, chance: Chance
) -> e.CardsDealt:
    if all(goes_back(card_on(0, each), house_rules) for each in pile):
        raise Refusal("no_first_card", Text("The draw pile has no card that could open the round."))
    while goes_back(card_on(0, pile[0]), house_rules):
        pile = chance.shuffled(pile[1:] + pile[:1])
    return e.CardsDealt(hands, pile[1:], first=pile[0])


def goes_back(card: Card, house_rules: HouseRules) -> bool:
    kind = KIND[card]
    if house_rules.first_action == "flip_again":
        return not is_number(card)
    return kind.wild and (kind.makes_someone_draw or house_rules.first_wild == "flip_again")
