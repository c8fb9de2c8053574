"""Show 'Em No Mercy. Mattel's sheet gives only the total of 168, so the counts are second-hand."""

from partyuno.uno.decks.deck import Deck, Kind, Side, one_sided
from partyuno.uno.decks.standard import DRAW_TWO, ONE_TO_NINE, REVERSE, SKIP, SUITS, ZERO, wild
from partyuno.words.text import Sense, Text

SKIP_EVERYONE = Kind(
    "skipall",
    Text("Skip Everyone"),
    Text("a Skip Everyone"),
    drawing="M18.9 4.8A10 10 0 1 1 9 2.5M14.5 1.5l5 3-1.6 5M8.5 8.5l7 7m0-7-7 7",
    effect="skip_all",
    help=Text("Everyone else loses a turn, and you play again."),
)
_DRAW_FOUR = Kind("draw4", Text("Draw Four"), Text("a Draw Four"), "+4", penalty=4)
_DISCARD_ALL = Kind(
    "discardall",
    Text("Discard All"),
    Text("a Discard All"),
    drawing="M12 1.5V11M7.5 7l4.5 4.5L16.5 7M6 16.5h12M2.5 22h19",
    effect="discard_all",
    help=Text("Every other card of its colour in your hand goes under it."),
)
_WILDS = (
    wild(
        "reverse4",
        Text("Wild Reverse Draw 4"),
        Text("a Wild Reverse Draw 4"),
        "+4",
        drawing="M9 2.5 3.5 8 9 13.5M4 8h10a6.5 6.5 0 0 1 0 13h-4",
        penalty=4,
        effect="reverse",
        help=Text("Play turns around, and whoever is then next gets the +4. With two players, that is you."),
    ),
    wild("draw6", Text("Wild Draw Six"), Text("a Wild Draw Six"), "+6", penalty=6),
    wild("draw10", Text("Wild Draw Ten"), Text("a Wild Draw Ten"), "+10", penalty=10),
    wild(
        "roulette",
        Text("Wild Colour Roulette"),
        Text("a Wild Colour Roulette"),
        drawing="M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7",
        asks=(),
        effect="roulette",
        help=Text("The next player names a colour, draws until it comes, and loses the turn."),
    ),
)

_SIDE = Side(
    SUITS, (ZERO, *ONE_TO_NINE, SKIP, REVERSE, DRAW_TWO, _DRAW_FOUR, SKIP_EVERYONE, _DISCARD_ALL, *_WILDS)
)
_COPIES = {
    **dict.fromkeys((*"0123456789", "draw4", "skipall"), 2),
    **dict.fromkeys(("skip", "reverse", "draw2", "discardall"), 3),
    **{"reverse4": 8, "roulette": 8, "draw6": 4, "draw10": 4},
}

DECK = Deck(
    "no_mercy",
    Sense("box", "No Mercy"),
    (_SIDE,),
    one_sided(_SIDE, _COPIES),
    house_rules={
        "draw": "until_playable",
        "must_play": True,
        "stacking": "rising",
        "seven_zero": True,
        "hand_limit": 24,
        "first_action": "flip_again",
    },
    most_players=6,
)
