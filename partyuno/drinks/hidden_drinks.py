"""Notices a shot or a whole drink in a rule's English words, where no pace or forecast would count it."""

import re

# The pages use these too, so they keep to what JavaScript's patterns share with Python's.
_DRINK = r"(drinks?|beers?|glass(es)?|pints?|cans?|cups?|bottles?|wine|cocktails?)"
PATTERNS = {
    "shots": r"\b(shots?|shooters?|tequila|vodka|whiske?y|sambuca|j[aä]germeister)\b",
    "finish": (
        r"\b(shotguns?|chugs?|bottoms up|down (it|in one)"
        rf"|(downs?|finish(es)?|skulls?|necks?|empty|empties)( \w+){{0,2}} {_DRINK}"
        rf"|(whole|full|entire) {_DRINK})\b"
    ),
}


def names_a_whole_drink(words: str) -> bool:
    return any(re.search(pattern, words, re.IGNORECASE) for pattern in PATTERNS.values())
