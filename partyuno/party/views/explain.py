"""Answers to "Ask about the rules", from this party's rules and the present position."""

from collections.abc import Iterator

from msgspec import Struct

from partyuno.drinking_rules.obstacles import can_fire
from partyuno.drinks.pace import BREAK_MINUTES, PACES
from partyuno.party.state.party import Party
from partyuno.party.views.drinking_rules import caveat, sentence
from partyuno.party.views.rules_in_force import applying, rules_in_force
from partyuno.uno import legality
from partyuno.uno.card_words import card_name
from partyuno.uno.cards import KIND, SUIT, Card, is_wild
from partyuno.uno.decks import STANDARD
from partyuno.uno.house_rules import HOUSE_RULES, HouseRules
from partyuno.uno.moves import SeatId
from partyuno.uno.round import Round
from partyuno.words.text import Listed, Plural, Text

_STACKING = {
    "off": Text("No. A +2 or +4 can't be added to."),
    "same": Text("Yes: a +2 on a +2, or a +4 on a +4. Whoever can't add draws them all."),
    "mixed": Text("Yes: a +4 on either, a +2 on a +2, or on a +4 a +2 of the colour named."),
    "rising": Text("Yes: any card that is worth as much as the last one, or more, in any colour."),
}
_STACKING_IN_ANY_BOX = _STACKING | {
    "off": Text("No. A penalty can't be added to."),
    "same": Text("Yes, with a card of the same kind. Whoever can't add draws them all."),
    "mixed": Text("Yes: the same kind, a wild draw card, or a draw card of the colour in force."),
}


class Explanation(Struct, omit_defaults=True):
    question: Text
    lines: list[Text]
    cards: dict[Card, Text] = {}
    free: bool = False  # A list of the rules, rather than the answer to a question.


def explain(party: Party, seat: SeatId | None) -> list[Explanation]:
    round, house_rules = party.playing, party.house_rules
    answers = [Explanation(Text("What can I play now?"), list(_what_now(party, round, seat)))]
    if round and round.hidden and seat in round.counts and (barred := _barred(round, seat)):
        answers.append(Explanation(Text("Why not this card?"), [], barred))
    return [
        *answers,
        Explanation(Text("Can I stack?"), list(_stacking(house_rules))),
        *_new_wilds(party),
        *_own_cards(house_rules),
        *_teams(party, seat),
        *_party_rules(party, seat),
        Explanation(Text("Which house rules are on?"), list(_house_rules(party)), free=True),
        Explanation(Text("When do I call UNO?"), [_uno(house_rules), *_uno_with_pairs(house_rules)]),
    ]


def _what_now(party: Party, round: Round | None, seat: SeatId | None) -> Iterator[Text]:
    if round and seat in round.knocked_out:
        yield Text("Nothing: you're out until the next round.")
    elif round is None or round.top is None or round.color is None:
        if round and round.hidden and round.turn:
            yield Text("{name} picks the colour first.", name=party.name(round.turn))
        yield Text("Match the top card's colour, number or symbol, or play a wild. If you can't, draw.")
    elif round.penalty and round.penalty.for_color and round.turn:
        color = SUIT[round.color].name
        yield Text("{name} draws until {color} comes.", name=party.name(round.turn), color=color)
        yield from _challenge(round)
    elif round.pending and round.turn:
        if round.turn == seat:
            yield Text("+{count} is waiting for you: answer it or take it.", count=round.pending)
        else:
            victim = party.name(round.turn)
            yield Text(
                "+{count} is waiting for {name}: answer it or take it.", count=round.pending, name=victim
            )
        yield from _challenge(round)
    elif is_wild(round.top):
        yield Text("The next card has to be {color} or a wild.", color=SUIT[round.color].name)
    else:
        color, face = SUIT[round.color].name, KIND[round.top].one
        yield Text("The next card has to be {color}, {face} or a wild.", color=color, face=face)
    if round and round.hidden and seat in round.counts:
        yield from _from_your_hand(party, round, seat)


def _challenge(round: Round) -> Iterator[Text]:
    if round.accused:
        yield Text(
            "It can be challenged. A bluffer takes the cards. A wrong challenger takes them and two more."
        )


def _from_your_hand(party: Party, round: Round, seat: SeatId) -> Iterator[Text]:
    playable = legality.playable(round, seat)
    cards = Listed(map(card_name, playable), "or")
    if round.turn and seat != round.turn:
        name = party.name(round.turn)
        if playable:
            yield Text("It's {name}'s turn. Jump in with your {cards}!", name=name, cards=cards)
        else:
            yield Text("It's {name}'s turn.", name=name)
    elif playable:
        yield Text("You can play your {cards}.", cards=cards)
        if paired := [card for card in playable if legality.seconds_for(round, seat, card)]:
            yield Text("You can start a pair with your {cards}.", cards=Listed(map(card_name, paired), "or"))
    elif round.color:
        yield Text("You hold nothing that fits, so draw.")


def _barred(round: Round, seat: SeatId) -> dict[Card, Text]:
    """Judged as if on turn, since "it isn't your turn" teaches nobody anything."""
    if seat != round.turn:
        round = round.copy()
        round.turn, round.has_drawn, round.penalty = seat, False, None
    objections = {
        card: legality.play_objection(round, seat, card) for card in round.deck.in_order(round.hand(seat))
    }
    return {card: legality.refusal_for(round, found).text for card, found in objections.items() if found}


def _stacking(house_rules: HouseRules) -> Iterator[Text]:
    yield (_STACKING if house_rules.box is STANDARD else _STACKING_IN_ANY_BOX)[house_rules.stacking]
    if house_rules.deflect:
        yield HOUSE_RULES["deflect"].help


def _new_wilds(party: Party) -> Iterator[Explanation]:
    deck = party.house_rules.box
    lines = [
        Text("{rule}. {help}", rule=KIND[card].name, help=HOUSE_RULES[deck.extras[card]].help)
        for card in party.setup.cards_in_play
        if card in deck.extras and KIND[card].moves_hands
    ]
    if lines:
        last = Text("Name a colour as for any wild. As your last card, it is a plain wild.")
        yield Explanation(Text("What do the new wilds do?"), [*lines, last])


def _own_cards(house_rules: HouseRules) -> Iterator[Explanation]:
    kinds = dict.fromkeys(house_rules.box.cards.values())
    if lines := [Text("{rule}. {help}", rule=kind.name, help=kind.help) for kind in kinds if kind.help]:
        yield Explanation(Text("What do this box's cards do?"), lines, free=True)


def _teams(party: Party, seat: SeatId | None) -> Iterator[Explanation]:
    if (round := party.playing) and round.teams:
        lines = [
            Listed(map(party.name, team)) for team in sorted(round.teams, key=lambda team: seat not in team)
        ]
        either = Text("When either partner goes out, both win.")
        yield Explanation(Text("Who plays with whom?"), [*lines, either], free=True)


def _party_rules(party: Party, seat: SeatId | None) -> Iterator[Explanation]:
    setup, pace = party.setup, party.settings.pace
    rules = [rule for rule in party.drinking_rules_in_force().values() if can_fire(rule, setup)]
    lines = [
        Text("{rule} {caveat}", rule=sentence(rule, pace), caveat=warning)
        if (warning := caveat(rule, setup, pace))
        else sentence(rule, pace)
        for rule in rules
    ]
    if all(rule.is_dry for rule in rules):
        if lines:
            yield Explanation(Text("What else happens?"), lines, free=True)
        return
    if seat and party.drinks.tabs[seat].own_pace == "no_alcohol":
        lines.insert(0, Text("For you, only water. For the others:"))
    if pace in PACES:
        most = PACES[pace].most_in_an_hour
        lines.append(Text("The pace asks nobody for more than {most} sips in an hour.", most=most))
        rule = Text("Whoever has had their fill is on water for {minutes} minutes.", minutes=BREAK_MINUTES)
        lines.append(rule)
    lines.append(Text("You can pass any drink, and nobody is told."))
    yield Explanation(Text("What costs a drink?"), lines, free=True)


def _house_rules(party: Party) -> Iterator[Text]:
    changed = applying(party.house_rules, party.table)
    for key, summary in changed.items():
        yield Text(
            "{rule}. {help}", rule=summary, help=HOUSE_RULES[key].meaning(getattr(party.house_rules, key))
        )
    if not changed:
        yield Text("None. This is the standard game.")
    for summary in rules_in_force(party).content.next_round:
        yield Text("Next round: {rule}", rule=summary)


def _uno_with_pairs(house_rules: HouseRules) -> Iterator[Text]:
    if house_rules.pairs:
        yield Text("With three cards, call it before you lay a pair.")


def _uno(house_rules: HouseRules) -> Text:
    if not house_rules.uno_penalty:
        return Text("As you play down to one card. Forget, and anyone can catch you before the next move.")
    return Plural(
        "As you play down to one card. Forget, and anyone can catch you before the next move "
        "and you draw {count} card.",
        "As you play down to one card. Forget, and anyone can catch you before the next move "
        "and you draw {count} cards.",
        house_rules.uno_penalty,
    )
