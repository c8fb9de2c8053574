"""The gallery's positions with Flip and No Mercy."""

from partyuno.uno.decks import DECKS
from tests.support.dealt import deal_these


def _choose(night, key, **settings):
    rules = {"deck": key, "jump_in": False, "seven_zero": False, "stacking": "off", "draw4": "challenge"}
    night.host.do("change_settings", house_rules=rules | dict(DECKS[key].house_rules), **settings)


def _deal(night, key, first_cards, top, own_size=7):
    """`first_cards` are in the hands at those places, and the rest come from the box."""
    _choose(night, key)
    cards, hands = night.random.sample(DECKS[key].unshuffled(3), 300), []
    for place in range(len(night.phones)):
        given = first_cards.get(place, "").split()
        hands.append(
            " ".join([*given, *(cards.pop() for _ in range((7 if place else own_size) - len(given)))])
        )
    deal_these(night, hands, top, " ".join(cards))


def _give_the_turn_to(night, place):
    while night.on_turn() is not night.phones[place]:
        night.host.do("skip", target=night.on_turn().seat)


def dark_side(night):
    dark = "red-1/pink-skipall blue-3/wild-drawcolor red-2/teal-draw5 green-4/orange-flip yellow-9/purple-4"
    last = len(night.phones) - 1
    _deal(night, "flip", {0: dark, last: "red-flip/pink-8"}, "red-5/pink-2")
    _give_the_turn_to(night, last)
    night.phones[last].do("play", card="red-flip")


def draw_colour_waits(night):
    last = len(night.phones) - 1
    _deal(night, "flip", {last - 1: "red-flip/pink-8", last: "red-3/wild-drawcolor"}, "red-5/pink-2")
    _give_the_turn_to(night, last - 1)
    night.phones[last - 1].do("play", card="red-flip")
    night.phones[last].do("play", card="wild-drawcolor", color="teal")


def stack_of_26(night):
    stack = dict(
        zip(range(len(night.phones))[-3:], ("wild-draw6", "wild-draw10", "wild-draw10"), strict=True)
    )
    own = "wild-draw10 wild-roulette wild-reverse4 red-discardall blue-skipall green-draw4"
    _deal(night, "no_mercy", stack | {0: own}, "red-5", own_size=24)
    _give_the_turn_to(night, min(stack))
    for place, card in stack.items():
        night.phones[place].do("play", card=card, color="blue")


def roulette(night):
    last = len(night.phones) - 1
    _deal(night, "no_mercy", {last: "wild-roulette"}, "red-5")
    _give_the_turn_to(night, last)
    night.phones[last].do("play", card="wild-roulette")


def _real(night, key, table):
    _choose(night, key, table=table)
    night.host.do("start_round")


def no_mercy_tracked(night):
    _real(night, "no_mercy", "tracked")
    night.host.do("flip", card="green-5")


def top_after_a_flip(night):
    _real(night, "flip", "tracked")
    night.host.do("flip", card="green-5")
    night.on_turn().do("play", card="green-flip")


def no_mercy_at_moments(night):
    apart = [
        {"when": "turn_lost", "card": "hit", "sips": 2},
        {"when": "turn_lost", "card": "skipall", "sips": 1},
    ]
    night.host.do("change_settings", drinking_rules=[{"when": "no_match", "sips": 1}, *apart])
    _real(night, "no_mercy", "moments")


BOX_STATES = (
    dark_side,
    draw_colour_waits,
    stack_of_26,
    roulette,
    no_mercy_tracked,
    top_after_a_flip,
    no_mercy_at_moments,
)
