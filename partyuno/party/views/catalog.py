"""Everything that a host can choose from, for the screens to draw their switches and menus."""

from typing import Any

from partyuno.drinks.pace import PACE_LABELS, PACES
from partyuno.drinks.rules import CARD_FILTERS, LONGEST_TEXT, MOST_RULES, MOST_SIPS, WHO
from partyuno.drinks.triggers import TRIGGERS
from partyuno.party.reading.rule_sets import LONGEST_SET_NAME, MOST_BYTES
from partyuno.party.state.names import LONGEST_NAME
from partyuno.party.state.presets import PRESET_BLURBS, PRESETS
from partyuno.party.state.seats import MOST_SEATS
from partyuno.uno.cards import CARDS, COLORS, FACE, KINDS, PRINTED_COLOR, card_name
from partyuno.uno.house_rules import HOUSE_RULES
from partyuno.uno.table_kinds import TABLES


def catalog() -> dict[str, Any]:
    return {
        "colors": COLORS,
        "kinds": [
            {"face": kind.face, "label": kind.name, "glyph": kind.glyph, "wild": kind.wild} for kind in KINDS
        ],
        "cards": {
            card: {"color": PRINTED_COLOR[card], "face": FACE[card], "label": card_name(card).title()}
            for card in CARDS
        },
        "tables": [
            {
                "key": key,
                "label": table.label,
                "help": table.help,
                "holds_cards": table.holds_cards,
                "counts_cards": table.counts_cards,
            }
            for key, table in TABLES.items()
        ],
        "presets": [
            {"key": key, "label": rule_set.name, "help": PRESET_BLURBS[key], "rules": rule_set}
            for key, rule_set in PRESETS.items()
        ],
        "paces": [
            {"key": key, "label": label, "help": _pace_help(key)} for key, label in PACE_LABELS.items()
        ],
        "house_rules": [
            {
                "key": key,
                "group": rule.group,
                "label": rule.label,
                "help": rule.help,
                "values": list(rule.values.items()),
                "digital_only": rule.digital_only,
            }
            for key, rule in HOUSE_RULES.items()
        ],
        "triggers": [
            {"key": key, "phrase": trigger.phrase, "counts_cards": trigger.counts_cards}
            for key, trigger in TRIGGERS.items()
        ],
        "who": list(WHO.items()),
        "card_filters": [
            (key, words) for key, words in CARD_FILTERS.items() if key not in ("blank", "draw4")
        ],
        "limits": {
            "seats": MOST_SEATS,
            "name": LONGEST_NAME,
            "sips": MOST_SIPS,
            "rules": MOST_RULES,
            "text": LONGEST_TEXT,
            "set_name": LONGEST_SET_NAME,
            "bytes": MOST_BYTES,
        },
    }


def _pace_help(key: str) -> str:
    if key in PACES:
        return f"At most {PACES[key].most_in_an_hour} sips an hour. The rest is water."
    return "No limit. This can reach binge pace."
