"""How the feed announces that a seat, a setting or the rules were altered."""

from collections.abc import Sequence

from partyuno.drinking_rules.rule import DrinkingRule
from partyuno.party.state import notes as n
from partyuno.party.views.calls import shortened
from partyuno.party.views.drinking_rules import label, sentence
from partyuno.party.views.drinks import PACE_TERMS, TONES
from partyuno.uno.house_rules import HouseRules, differences
from partyuno.uno.table_kinds import TABLES
from partyuno.words.isolation import isolated
from partyuno.words.text import Listed, Plural, Text

HOUSE_RULES_NAMED = 6
DRINKING_RULES_NAMED = 12


def to_a_seat(news: n.SeatAltered) -> Text:
    """It leaves `name`, the seat's name until now, to be filled in."""
    seat = news.seat
    match news.field:
        case "name":
            return Text("{name} is now {new_name}").fill(new_name=isolated(seat.name))
        case "kind":
            return Text("{name} has a phone now")
        case "host":
            return Text("{name} is a host now") if seat.host else Text("{name} is no longer a host")
        case "sitting_out":
            return Text("{name} is sitting out") if seat.sitting_out else Text("{name} is back")
        case "stand_in":
            return Text("{name} has a bot standing in") if seat.stand_in else Text("{name} took over again")


def to_a_setting(news: n.SettingAltered) -> Text:
    settings = news.settings
    match news.field:
        case "drinks":
            return (
                Text("Drinks are on, from now") if settings.drinks else Text("From now, it's just the game")
            )
        case "pace":
            return Text("The pace is {pace}, from now", pace=PACE_TERMS[settings.pace].inline)
        case "reactions":
            return Text("Reactions are on") if settings.reactions else Text("Reactions are off")
        case "tone":
            return Text("Dares and questions: {tone}", tone=TONES[settings.rule_set.tone].label)
        case "table":
            return Text("The table is now: {table}", table=TABLES[settings.table].name.inline)


def since_last_round(news: n.RoundBegan) -> Text | None:
    if news.house_rules == news.last_rules:
        return None
    return Text("New this round: {rules}", rules=_altered(news.house_rules, news.last_rules))


def _altered(new: HouseRules, old: HouseRules) -> Text:
    altered = differences(new, old).values()
    if len(altered) > HOUSE_RULES_NAMED:
        return Plural("{count} house rule changed", "{count} house rules changed", len(altered))
    return Listed(altered, "unit")


def to_house_rules(news: n.HouseRulesAltered) -> Text:
    what = _altered(news.new, news.old)
    if news.mid_round:
        return Text("{house_rules}, from the next round", house_rules=what)
    return Text("{house_rules}, from the next deal", house_rules=what)


def to_drinking_rules(news: n.DrinkingRulesAltered) -> Text:
    added, dropped = _named(news.added), _named(news.dropped)
    gone = [rule for rule in news.dropped if label(rule) not in map(label, news.added)]
    if len(news.added) == 1 and len(news.dropped) <= 1:
        new = sentence(news.added[0], news.pace)
        if gone:
            return Text("Off: {others}. From now: {rule}", others=_named(gone), rule=new)
        return Text("From now: {rule}", rule=new)
    if all(rule.is_dry for rule in (*news.added, *news.dropped)):
        return Text("The rules have changed: {rules}", rules=_named([*news.added, *gone]))
    if not news.added:
        return Plural(
            "Drinking rule off, from now: {rules}",
            "Drinking rules off, from now: {rules}",
            len(news.dropped),
            rules=dropped,
        )
    if not gone:
        return Text("Drinking rules on, from now: {rules}", rules=added)
    return Text("Drinking rules on, from now: {rules}. Off: {others}", rules=added, others=_named(gone))


def _named(drinking_rules: Sequence[DrinkingRule]) -> Text:
    labels = list(dict.fromkeys(map(label, drinking_rules)))
    return Listed(shortened(labels, DRINKING_RULES_NAMED, kept=DRINKING_RULES_NAMED))
