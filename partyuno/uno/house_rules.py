"""Each house rule, declared once. Validation, switches, the rules sheet and the docs read it here."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias, get_type_hints

from partyuno.stored import Stored
from partyuno.uno.words import counted

Value: TypeAlias = bool | int | str

SWITCH: Mapping[Any, str] = {False: "Off", True: "On"}
COMMON, TWISTS, DEAL, CLOCKS = "Most played", "Twists", "The deal", "Clocks"


@dataclass(frozen=True, eq=False)
class HouseRule:
    group: str
    label: str
    help: str
    values: Mapping[Any, str]
    digital_only: bool = False

    def allows(self, value: object) -> bool:
        # True equals 1 in Python, but is no number of cards.
        return type(value) is type(next(iter(self.values))) and value in self.values

    def worded(self, value: Value) -> str:
        if value is True:
            return self.label
        return f"{self.label}: {self.values[value][0].lower()}{self.values[value][1:]}"


def _amounts(low: int, high: int, unit: str, zero: str | None = None) -> dict[int, str]:
    amounts = {n: counted(n, unit) for n in range(low, high + 1)}
    return {0: zero, **amounts} if zero else amounts


class HouseRules(Stored, frozen=True):
    """The defaults are the `classic` preset."""

    stacking: Annotated[
        Literal["off", "same", "mixed"],
        HouseRule(
            COMMON,
            "Stacking",
            "Answer a +2 or +4 with one of your own, and the whole pile moves on.",
            {"off": "Off", "same": "Same kind", "mixed": "Mixed"},
        ),
    ] = "off"
    draw: Annotated[
        Literal["one", "until_playable"],
        HouseRule(
            COMMON,
            "Draw",
            "Take one card, or keep taking until one can be played.",
            {"one": "One card", "until_playable": "Until playable"},
        ),
    ] = "one"
    jump_in: Annotated[
        bool,
        HouseRule(
            COMMON,
            "Jump-in",
            "Hold the top card's exact twin? Play it out of turn, and play goes on from you.",
            SWITCH,
        ),
    ] = False
    seven_zero: Annotated[
        bool,
        HouseRule(COMMON, "7-0", "A 7 swaps your hand with anyone's. A 0 passes every hand along.", SWITCH),
    ] = False
    must_play: Annotated[
        bool, HouseRule(COMMON, "Must play", "If you can play a card, even a wild, you have to.", SWITCH)
    ] = False
    draw4: Annotated[
        Literal["challenge", "no_match", "free"],
        HouseRule(
            TWISTS,
            "Wild +4",
            "Bluff and risk a challenge, play it only when nothing else matches, or play it freely.",
            {"challenge": "Challenge", "no_match": "Last resort", "free": "Any time"},
        ),
    ] = "challenge"
    deflect: Annotated[
        bool,
        HouseRule(
            TWISTS, "Deflect", "A matching Skip hands a penalty on. A matching Reverse sends it back.", SWITCH
        ),
    ] = False
    uno_penalty: Annotated[
        int,
        HouseRule(
            TWISTS,
            "Missed UNO",
            "What you draw when you are caught on one card without calling UNO.",
            _amounts(1, 6, "card", zero="No cards"),
        ),
    ] = 2
    draw_limit: Annotated[
        int,
        HouseRule(
            TWISTS,
            "Draw limit",
            "The most cards that drawing until playable can cost. Ten is usual.",
            _amounts(1, 20, "card", zero="None"),
        ),
    ] = 0
    action_finish: Annotated[
        bool,
        HouseRule(TWISTS, "Win on any card", "Switched off, your last card has to be a number.", SWITCH),
    ] = True
    blank_wilds: Annotated[
        int,
        HouseRule(
            TWISTS,
            "Blank wilds",
            "Extra wilds with a rule that your party writes.",
            _amounts(1, 4, "card", zero="None"),
        ),
    ] = 0
    hand_size: Annotated[
        int, HouseRule(DEAL, "Hand size", "Fewer cards make a shorter round.", _amounts(3, 10, "card"))
    ] = 7
    first_wild: Annotated[
        Literal["choose", "flip_again"],
        HouseRule(
            DEAL,
            "Opening wild",
            "If a wild is flipped first, the first player picks the colour, or another card is flipped.",
            {"choose": "Pick colour", "flip_again": "Flip again"},
        ),
    ] = "choose"
    shuffle_seats: Annotated[
        bool,
        HouseRule(DEAL, "Shuffle seats", "A new order of play each round.", SWITCH, digital_only=True),
    ] = False
    hints: Annotated[
        bool,
        HouseRule(DEAL, "Hints", "Phones mark the cards that can be played.", SWITCH, digital_only=True),
    ] = True
    turn_seconds: Annotated[
        int,
        HouseRule(
            CLOCKS,
            "Turn timer",
            "Run out of time and you take a card, or what is pending, and lose the turn.",
            _amounts(10, 120, "second", zero="None"),
            digital_only=True,
        ),
    ] = 0
    round_minutes: Annotated[
        int,
        HouseRule(
            CLOCKS,
            "Round timer",
            "At the bell the fewest cards win. A tie plays on until it breaks.",
            _amounts(5, 60, "minute", zero="None"),
        ),
    ] = 0


CLASSIC = HouseRules()
HOUSE_RULES: dict[str, HouseRule] = {
    key: hint.__metadata__[0] for key, hint in get_type_hints(HouseRules, include_extras=True).items()
}


def differences(house_rules: HouseRules, baseline: HouseRules = CLASSIC) -> dict[str, str]:
    """Each rule that differs from the baseline, by key, in words."""
    return {
        key: rule.worded(getattr(house_rules, key))
        for key, rule in HOUSE_RULES.items()
        if getattr(house_rules, key) != getattr(baseline, key)
    }
