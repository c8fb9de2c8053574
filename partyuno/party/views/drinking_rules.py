"""The words for a drinking rule."""

from partyuno.drinks.rules import WHO, DrinkingRule
from partyuno.drinks.triggers import TRIGGERS
from partyuno.party.state.presets import as_shown
from partyuno.party.views.drinks import amount_term
from partyuno.uno.card_words import COLOR_WORDS, a_card, card_name
from partyuno.uno.cards import FACE, KIND
from partyuno.uno.events import TableKind
from partyuno.uno.house_rules import HOUSE_RULES, HouseRules
from partyuno.uno.table_kinds import TABLES
from partyuno.words.text import Text, Words

_NEEDS_HOUSE_RULE = {"jumped_in": "jump_in", "hands_swapped": "seven_zero"}
_NARROWED = {
    "card_played": Text("plays {card}"),
    "turn_lost": Text("loses a turn to {card}"),
    "penalty_drawn": Text("draws for {card}"),
}
_KIND_OF_FACE = {FACE[card]: kind for card, kind in KIND.items()}


def one_that_fits(card_filter: str) -> Text:
    if card_filter == "number":
        return Text("a number card")
    if card_filter in COLOR_WORDS:
        return Text("a {color} card", color=COLOR_WORDS[card_filter].adjective)
    return a_card(card_filter) if card_filter in KIND else _KIND_OF_FACE[card_filter].one


def label(rule: DrinkingRule) -> Words:
    if rule.when == "called_out" and rule.text:
        return as_shown(rule.text)
    if rule.card is None:
        return TRIGGERS[rule.when].label
    if rule.when == "card_played":
        return Text("Any {card}", card=_kind_named(rule.card))
    if rule.when == "turn_lost":
        return Text("Hit by {card}", card=one_that_fits(rule.card))
    return Text("Drew for {card}", card=one_that_fits(rule.card))


def _kind_named(card_filter: str) -> Words:
    if card_filter == "number":
        return Text("number card")
    if card_filter in COLOR_WORDS:
        return Text("{color} card", color=COLOR_WORDS[card_filter].adjective)
    return card_name(card_filter) if card_filter in KIND else _KIND_OF_FACE[card_filter].name


def price(rule: DrinkingRule) -> Text:
    amount = amount_term(rule.amount).inline
    return Text("{amount} a card", amount=amount) if rule.per_card else amount


def sentence(rule: DrinkingRule) -> Text:
    if rule.is_dare:
        frame = Text("When someone {does}, {who} gets a dare: “{words}”")
    elif rule.finish and rule.text:
        frame = Text("When someone {does}, {who} finishes their drink: “{words}”")
    elif rule.finish:
        frame = Text("When someone {does}, {who} finishes their drink.")
    elif rule.text:
        frame = Text("When someone {does}, {who} drinks {price}: “{words}”")
    else:
        frame = Text("When someone {does}, {who} drinks {price}.")
    does = (
        _NARROWED[rule.when].fill(card=one_that_fits(rule.card)) if rule.card else TRIGGERS[rule.when].phrase
    )
    return frame.fill(does=does, who=WHO[rule.who].label, price=price(rule), words=as_shown(rule.text))


def caveat(rule: DrinkingRule, table: TableKind, house_rules: HouseRules) -> Text | None:
    """Why this rule can't fire as written, with this table and these house rules."""
    if not TABLES[table].counts_cards:
        if rule.when == "card_played" or rule.card:
            return Text("Can't fire here: this table doesn't report single cards.")
        return Text("Counts once here: this table doesn't count cards.") if rule.per_card else None
    if (needed := _NEEDS_HOUSE_RULE.get(rule.when)) and not getattr(house_rules, needed):
        return Text("Can't fire while {rule} is off.", rule=HOUSE_RULES[needed].label)
    if rule.when == "challenge_lost" and house_rules.draw4 != "challenge":
        return Text("Can't fire while a Wild +4 can't be challenged.")
    if rule.is_for_blank and not house_rules.blank_wilds:
        return Text("Can't fire while there are no blank wilds.")
    return None
