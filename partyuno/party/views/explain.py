"""Answers to "Ask about the rules", from this party's rules and the present position."""

from collections.abc import Iterator

from msgspec import Struct

from partyuno.drinks.pace import PACES
from partyuno.party.state.names import listed
from partyuno.party.state.party import Party
from partyuno.party.views.rules_in_force import applying
from partyuno.uno import legality
from partyuno.uno.cards import KIND, Card, card_name, in_order, is_wild, with_article
from partyuno.uno.house_rules import HOUSE_RULES, HouseRules, differences
from partyuno.uno.moves import SeatId
from partyuno.uno.round import Round
from partyuno.uno.words import counted

_STACKING = {
    "off": "No. A +2 or +4 can't be added to.",
    "same": "Yes: a +2 on a +2, or a +4 on a +4. Whoever can't add draws them all.",
    "mixed": "Yes: a +4 on either, a +2 on a +2, or on a +4 a +2 of the colour named.",
}


class Explanation(Struct, omit_defaults=True):
    question: str
    lines: list[str]
    cards: dict[Card, str] = {}


def explain(party: Party, seat: SeatId | None) -> list[Explanation]:
    round, house_rules = party.playing, party.house_rules
    answers = [Explanation("What can I play now?", list(_what_now(party, round, seat)))]
    if round and round.hidden and seat in round.counts and (barred := _barred(round, seat)):
        answers.append(Explanation("Why not this card?", [], barred))
    return [
        *answers,
        Explanation("Can I stack?", list(_stacking(house_rules))),
        Explanation("What costs a drink?", list(_drinks(party, seat))),
        Explanation("Which house rules are on?", list(_house_rules(party))),
        Explanation("When do I call UNO?", [_uno(house_rules)]),
    ]


def _what_now(party: Party, round: Round | None, seat: SeatId | None) -> Iterator[str]:
    if round is None or round.top is None or round.color is None:
        if round and round.hidden and round.turn:
            yield f"{party.name(round.turn)} picks the colour first."
        yield "Match the top card's colour, number or symbol, or play a wild. If you can't, draw."
    elif round.pending and round.turn:
        victim = "you" if round.turn == seat else party.name(round.turn)
        yield f"+{round.pending} is waiting for {victim}: answer it or take it."
        if round.accused:
            yield "It can be challenged. A bluffer draws the four; a wrong challenger draws six."
    else:
        face = "" if is_wild(round.top) else f", {with_article(KIND[round.top].name)}"
        yield f"The next card has to be {round.color}{face} or a wild."
    if round and round.hidden and seat in round.counts and round.turn:
        cards = listed([card_name(card) for card in legality.playable(round, seat)], "or")
        if seat != round.turn:
            yield f"It's {party.name(round.turn)}'s turn." + (f" Jump in with your {cards}!" if cards else "")
        elif round.color:
            yield f"You can play your {cards}." if cards else "You hold nothing that fits, so draw."


def _barred(round: Round, seat: SeatId) -> dict[Card, str]:
    """Judged as if on turn, since "it isn't your turn" teaches nobody anything."""
    if seat != round.turn:
        round = round.copy()
        round.turn, round.has_drawn, round.pending = seat, False, 0
    objections = {
        card: legality.play_objection(round, seat, card) for card in in_order(round.cards.hands[seat])
    }
    return {card: legality.refusal_for(round, found).message for card, found in objections.items() if found}


def _stacking(house_rules: HouseRules) -> Iterator[str]:
    yield _STACKING[house_rules.stacking]
    if house_rules.deflect:
        yield HOUSE_RULES["deflect"].help


def _drinks(party: Party, seat: SeatId | None) -> Iterator[str]:
    rules = party.settings.drinking_rules_in_force().values()
    if not rules:
        yield "Nothing. There are no drinking rules."
        return
    if seat and party.tabs[seat].own_pace == "no_alcohol":
        yield "For you, only water. For the others:"
    for rule in rules:
        yield " ".join(filter(None, (rule.sentence(), rule.caveat(party.table, party.house_rules))))
    if pace := PACES.get(party.settings.pace):
        yield f"The pace asks nobody for more than {pace.most_in_an_hour} sips in an hour. The rest is water."
    yield "You can pass any drink, and nobody is told."


def _house_rules(party: Party) -> Iterator[str]:
    changed = applying(differences(party.house_rules), party.table)
    yield from (f"{words}. {HOUSE_RULES[key].help}" for key, words in changed.items())
    if not changed:
        yield "None. This is the standard game."


def _uno(house_rules: HouseRules) -> str:
    cost = f" and you draw {counted(house_rules.uno_penalty, 'card')}" if house_rules.uno_penalty else ""
    return f"As you play down to one card. Forget, and anyone can catch you before the next move{cost}."
