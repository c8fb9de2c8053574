"""Flip, whose cards have a light side and a dark one."""

from partyuno.uno.decks.deck import Deck, Kind, Side, Suit
from partyuno.uno.decks.no_mercy import SKIP_EVERYONE
from partyuno.uno.decks.standard import ONE_TO_NINE, PLAIN_WILD, REVERSE, SKIP, SUITS, wild
from partyuno.words.text import Sense, Text

_HEART = "M50 96C22 74 2 56 2 32A26 26 0 0 1 50 18 26 26 0 0 1 98 32C98 56 78 74 50 96z"
_HEXAGON = "M50 0l44 25v50L50 100 6 75V25z"
_STAR = "M50 0l13 19 22-4-4 22 19 13-19 13 4 22-22-4-13 19-13-19-22 4 4-22L0 50l19-13-4-22 22 4z"
_CROSS = "M28 2h44v26h26v44H72v26H28V72H2V28h26z"
_DARK_SUITS = (
    Suit("pink", Text("Pink"), Text("pink"), Sense("of a card", "pink"), "#ff6fc4", _HEART),
    Suit("teal", Text("Teal"), Text("teal"), Sense("of a card", "teal"), "#22dfd0", _HEXAGON),
    Suit("orange", Text("Orange"), Text("orange"), Sense("of a card", "orange"), "#ff9a30", _STAR),
    Suit("purple", Text("Purple"), Text("purple"), Sense("of a card", "purple"), "#ab8cff", _CROSS),
)

_FLIP = Kind(
    "flip",
    Sense("card", "Flip"),
    Text("a Flip"),
    drawing="M12 1.5v21M7.5 7.5 2 5v14l5.5-2.5zM16.5 7.5 22 5v14l-5.5-2.5z",
    effect="flip",
    help=Text("Both piles and every hand turn over, and play goes on with the other side."),
)
_DRAW_ONE = Kind("draw1", Text("Draw One"), Text("a Draw One"), "+1", penalty=1)
_DRAW_FIVE = Kind("draw5", Text("Draw Five"), Text("a Draw Five"), "+5", penalty=5)
_WILD_DRAW_TWO = wild(
    "draw2", Text("Wild Draw Two"), Text("a Wild Draw Two"), "+2", penalty=2, restricted=True
)
_WILD_DRAW_COLOR = wild(
    "drawcolor",
    Text("Wild Draw Colour"),
    Text("a Wild Draw Colour"),
    "+?",
    effect="draw_color",
    restricted=True,
    help=Text("You name a colour. The next player draws until it comes, and loses the turn."),
)

# Two public tables agree on 110 of these pairings, and the counts on Mattel's sheet settle the other two.
_PAIRINGS = """
    blue-1/purple-skipall blue-1/purple-skipall blue-2/orange-8 blue-2/pink-6 blue-3/purple-8
    blue-3/teal-2 blue-4/purple-1 blue-4/teal-draw5 blue-5/orange-reverse blue-5/pink-9
    blue-6/purple-reverse blue-6/teal-skipall blue-7/orange-3 blue-7/orange-skipall blue-8/teal-4
    blue-8/teal-reverse blue-9/orange-5 blue-9/purple-flip blue-draw1/pink-6 blue-draw1/teal-6
    blue-flip/purple-6 blue-flip/purple-7 blue-reverse/orange-4 blue-reverse/wild blue-skip/pink-9
    blue-skip/teal-1 green-1/orange-5 green-1/orange-flip green-2/teal-draw5 green-2/teal-skipall
    green-3/pink-flip green-3/purple-2 green-4/pink-8 green-4/teal-9 green-5/orange-7 green-5/teal-4
    green-6/pink-5 green-6/wild-drawcolor green-7/orange-6 green-7/teal-2 green-8/pink-reverse
    green-8/teal-9 green-9/orange-draw5 green-9/pink-reverse green-draw1/orange-6 green-draw1/teal-6
    green-flip/teal-3 green-flip/wild-drawcolor green-reverse/orange-1 green-reverse/pink-7
    green-skip/orange-9 green-skip/purple-4 red-1/pink-3 red-1/purple-2 red-2/orange-reverse
    red-2/purple-draw5 red-3/pink-7 red-3/wild-drawcolor red-4/orange-flip red-4/purple-draw5
    red-5/pink-2 red-5/teal-5 red-6/orange-9 red-6/pink-skipall red-7/orange-1 red-7/purple-5
    red-8/purple-reverse red-8/teal-7 red-9/purple-5 red-9/teal-reverse red-draw1/pink-3
    red-draw1/pink-4 red-flip/pink-8 red-flip/purple-3 red-reverse/purple-3 red-reverse/teal-7
    red-skip/orange-draw5 red-skip/wild wild-draw2/orange-4 wild-draw2/orange-7 wild-draw2/pink-2
    wild-draw2/purple-9 wild/pink-5 wild/pink-flip wild/purple-7 wild/teal-3 yellow-1/pink-skipall
    yellow-1/wild yellow-2/teal-1 yellow-2/teal-8 yellow-3/pink-draw5 yellow-3/purple-1
    yellow-4/pink-draw5 yellow-4/purple-flip yellow-5/purple-9 yellow-5/teal-8 yellow-6/orange-skipall
    yellow-6/wild-drawcolor yellow-7/orange-2 yellow-7/purple-6 yellow-8/orange-2 yellow-8/pink-1
    yellow-9/purple-4 yellow-9/teal-5 yellow-draw1/pink-1 yellow-draw1/purple-8 yellow-flip/orange-8
    yellow-flip/pink-4 yellow-reverse/teal-flip yellow-reverse/wild yellow-skip/orange-3
    yellow-skip/teal-flip
"""

DECK = Deck(
    "flip",
    Sense("box", "Flip"),
    (
        Side(SUITS, (*ONE_TO_NINE, SKIP, REVERSE, _DRAW_ONE, _FLIP, PLAIN_WILD, _WILD_DRAW_TWO), "light"),
        Side(
            _DARK_SUITS,
            (*ONE_TO_NINE, SKIP_EVERYONE, REVERSE, _DRAW_FIVE, _FLIP, PLAIN_WILD, _WILD_DRAW_COLOR),
            "dark",
        ),
    ),
    tuple(_PAIRINGS.split()),
    restricted_name=Text("Wild +2 and Draw Colour"),
)
