"""The rule sets that a party can start from."""

from msgspec.structs import replace

from partyuno.drinks.decks import DECKS as PROMPT_DECKS
from partyuno.drinks.rules import DrinkingRule
from partyuno.party.state.names import isolated
from partyuno.party.state.settings import RuleSet
from partyuno.uno.decks import DECKS, STANDARD
from partyuno.uno.house_rules import CLASSIC, HouseRules
from partyuno.words.text import Text, Words

# A preset's or a deck's words are stored as their English message, and are recognised on the way out.
OUR_WORDS: dict[str, Text] = {
    message: text for deck in PROMPT_DECKS.values() for message, text in deck.items()
}


def _ours(text: Text) -> str:
    OUR_WORDS[text.message] = text
    return text.message


def as_shown(stored: str) -> Words:
    return OUR_WORDS.get(stored) or isolated(stored)


SWORE = _ours(Text("Swore"))
SIX_RULES = (
    DrinkingRule("rules_asked", "player", sips=1),
    DrinkingRule("turn_lost", "player", sips=1),
    DrinkingRule("no_match", "player", sips=1),
    DrinkingRule("uno_missed", "player", sips=4),
    DrinkingRule("identical_played", "everyone", sips=1),
    DrinkingRule("most_cards", "player", finish=True, text=_ours(Text("Shotgun a beer"))),
)

PRESETS = {
    "classic": RuleSet(_ours(Text("Classic")), CLASSIC, ()),
    "light": RuleSet(
        _ours(Text("Light")),
        CLASSIC,
        (
            DrinkingRule("uno_missed", "player", sips=2),
            DrinkingRule("challenge_lost", "player", sips=1),
            DrinkingRule("round_won", "everyone", sips=1, text=_ours(Text("Cheers to the winner"))),
        ),
    ),
    "drunk": RuleSet(
        _ours(Text("Drunk")), HouseRules(draw="until_playable", must_play=True, draw4="no_match"), SIX_RULES
    ),
    "party": RuleSet(
        _ours(Text("Party")),
        HouseRules(draw4="free"),
        (
            DrinkingRule("card_played", "slowest", card="6", sips=1),
            DrinkingRule("card_played", "voted", card="0", sips=1, question=True),
            DrinkingRule("card_played", "player", card="wild", sips=1, makes_rule=True),
            DrinkingRule("turn_lost", "player", card="big_hit", dare=True),
            DrinkingRule("uno_missed", "player", sips=2),
            DrinkingRule("most_cards", "player", dare=True),
            DrinkingRule("round_won", "everyone", sips=1, text=_ours(Text("Cheers to the winner"))),
            # Flip has no 0, and No Mercy has no plain Wild.
            DrinkingRule("card_played", "voted", card="flip", sips=1, question=True),
            DrinkingRule("card_played", "player", card="draw6", sips=1, makes_rule=True),
        ),
    ),
    "chaos": RuleSet(
        _ours(Text("Chaos")),
        HouseRules(stacking="mixed", jump_in=True, seven_zero=True, blank_wilds=3),
        (
            DrinkingRule("turn_lost", "player", sips=1),
            DrinkingRule("uno_missed", "player", sips=3),
            DrinkingRule("jumped_in", "chosen", sips=1),
            DrinkingRule("most_cards", "player", sips=3),
            DrinkingRule(
                "card_played", "left", card="wild-blank", text=_ours(Text("Sing a line of any song"))
            ),
        ),
    ),
}
# Each other box, as it is printed.
PRESETS |= {
    key: RuleSet(_ours(deck.name), replace(CLASSIC, deck=key, **deck.house_rules), ())
    for key, deck in DECKS.items()
    if deck is not STANDARD
}
# What the start page says of each.
WITH_DRINKS = {
    "light": Text("Sip for a missed UNO."),
    "drunk": Text("Drink when skipped, hit or drawing."),
    "party": Text("Lose a race or vote, and drink."),
    "chaos": Text("Stack, jump in, drink when hit."),
}
WITHOUT_DRINKS = {
    "classic": Text("The standard game."),
    "party": Text("Races, votes, dares, your own rules."),
    "chaos": Text("Stacking, jump-in, 7-0 and dares."),
}
