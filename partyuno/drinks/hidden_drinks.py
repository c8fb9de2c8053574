"""Notices an amount to drink in a rule's words, where no pace or forecast would count it."""

import re

# Anyone may type in any language. The pages use these too, so they keep to what JavaScript's patterns share
# with Python's, which differ on where a word with accents ends.
_DRINK = r"(drinks?|beers?|glass(es)?|pints?|cans?|cups?|bottles?|wine|cocktails?)"
_SHOTS = (
    r"\b(shots?|shooters?|tequila|[vw]odka|whiske?y|sambuca|j[aä]ger(meister| ?bombs?)|sake ?bombs?)\b",
    r"\b(chupitos?|cachaça|pinga|schnaps|trinkt? einen kurzen|shottin[oi]|grappa|shotjes?|shota|szot[ay]?)\b",
    "wódk|ショット(?!ガン)|テキーラ|ウォッカ|白酒|烈酒|龙舌兰|伏特加",
)
_WHOLE_DRINKS = (
    r"\b(shotguns?|chugs?|keg ?stands?|bottoms up|down (it|in one))\b",
    rf"\b((downs?|finish(es)?|skulls?|necks?)( \w+){{0,2}}|whole|full|entire) {_DRINK}\b",
    rf"\b(empty|empties) (a|the|your|their|his|her)( \w+)? {_DRINK}\b",
    r"\b(fondo blanco|de un trago|(termina|acaba)(te)? (su|tu|el|la) (bebida|vaso|copa|cerveza))\b",
    r"\b(virar? (o|a|um|uma) (copo|lata|cerveja|bebida)|cul[ -]sec|fini[rst] (son|ton) verre)\b",
    r"\b(auf ex|exen|austrinken|alla goccia|ad?tje|ad fundum|do dna|zeruj)\b",
    "一気飲|イッキ|飲み干|一口闷|喝光|吹瓶",
)
PATTERNS = {"shots": "|".join(_SHOTS), "finish": "|".join(_WHOLE_DRINKS)}

_SIP = r"sips?|gulps?|swigs?|sorbos?|tragos?|goles?|gorgées?|schl[uü]ck\w*|sors[oi]|slok\w*|łyk\w*"
_NUMBER = (
    r"\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|twenty|un[aeo]?|dos|tres|cinco|uma?|dois|três"
    r"|deux|trois|cinq|ein(en)?|zwei|drei|fünf|due|tre|cinque|een|twee|drie|vijf|jeden|dwa|trzy|pięć"
)
_DRINKS_VERB = r"drinks?|bebe|beba|boi[st]|trinkt?|bev[ie]|(wy)?pij"
_COUNTED_SIPS = (
    rf"\b({_NUMBER}) ?(\w+ )?({_SIP})\b|\b({_DRINKS_VERB}) (\d+|twice|double)\b"
    r"|\b(every(one|body)|all) drinks?\b(?! water)"
    r"|[\d一二两三四五六七八九十]\s*[口杯]\s*[を飲酒]|喝\s*[\d一二两三四五六七八九十]+\s*[口杯]"
)
_ALCOHOL = r"beers?|wine|booze|alcoh?ol|cocktails?|cerve[zj]a|vin[oh]?o?|bière|bier|wein|wijn|birra|piw[oa]"
_DRINK_ALCOHOL = (
    rf"\b({_DRINKS_VERB}|sips?)( \w+){{0,3}} ({_ALCOHOL})\b|(ビール|ワイン|酒)を飲|喝[啤红白]?酒"
    rf"|\b(have|take|grab) (a|an|another|some) ({_ALCOHOL}|drink)\b"
    rf"|^\W*({_DRINKS_VERB}|飲め|飲んで|喝)( up)?\W*$"
)


def names_a_whole_drink(words: str) -> bool:
    return any(re.search(pattern, words, re.IGNORECASE) for pattern in PATTERNS.values())


def asks_for_alcohol(words: str) -> bool:
    """Whether they say how much to drink, in whole drinks or in sips, or to drink something alcoholic."""
    return names_a_whole_drink(words) or bool(
        re.search(f"{_COUNTED_SIPS}|{_DRINK_ALCOHOL}", words, re.IGNORECASE)
    )


def speaks_of_drink(words: str) -> bool:
    return asks_for_alcohol(words) or bool(
        re.search(rf"\b({_DRINKS_VERB}|drinking|drunk|{_SIP}|{_ALCOHOL})\b|[酒飲喝]", words, re.IGNORECASE)
    )
