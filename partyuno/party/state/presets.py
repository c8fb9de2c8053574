"""The rule sets that a party can start from."""

from partyuno.drinks.rules import DrinkingRule
from partyuno.party.state.settings import RuleSet
from partyuno.uno.house_rules import CLASSIC, HouseRules

SIX_RULES = (
    DrinkingRule("rules_asked", "player", sips=1),
    DrinkingRule("turn_lost", "player", sips=1),
    DrinkingRule("no_match", "player", sips=1),
    DrinkingRule("uno_missed", "player", sips=4),
    DrinkingRule("identical_played", "everyone", sips=1),
    DrinkingRule("most_cards", "player", finish=True, text="Shotgun a beer"),
)

PRESETS = {
    "classic": RuleSet("Classic", CLASSIC, ()),
    "light": RuleSet(
        "Light",
        CLASSIC,
        (
            DrinkingRule("uno_missed", "player", sips=2),
            DrinkingRule("challenge_lost", "player", sips=1),
            DrinkingRule("round_won", "everyone", sips=1, text="Cheers to the winner"),
        ),
    ),
    "drunk": RuleSet("Drunk", HouseRules(draw="until_playable", must_play=True, draw4="no_match"), SIX_RULES),
    "chaos": RuleSet(
        "Chaos",
        HouseRules(stacking="mixed", jump_in=True, seven_zero=True, blank_wilds=3),
        (
            DrinkingRule("turn_lost", "player", sips=1),
            DrinkingRule("uno_missed", "player", sips=3),
            DrinkingRule("jumped_in", "chosen", sips=1),
            DrinkingRule("most_cards", "player", sips=3),
            DrinkingRule("card_played", "left", card="wild-blank", text="Sing a line of any song"),
        ),
    ),
}
PRESET_BLURBS = {
    "classic": "The standard game. No drinks.",
    "light": "Standard cards, a few gentle sips.",
    "drunk": "Draw until you can play. Six ways to drink.",
    "chaos": "Stacking, jump-in, 7-0, dares and drinks.",
}
