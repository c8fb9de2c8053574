"""Plays a script through the same gate as a live party."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from partyuno.drinks.events import DrinkCalled
from partyuno.drinks.triggers import TRIGGERS
from partyuno.party.commands import types as c
from partyuno.party.commands.context import Context
from partyuno.party.commands.drinking import drinks_after
from partyuno.party.commands.rounds import digital_table
from partyuno.party.due import advance
from partyuno.party.gate import NO_ENVELOPE, Decision, decide
from partyuno.party.parsing.json_input import bad, described, fields, items, spelled, whole_number, word
from partyuno.party.parsing.rule_sets import RULE_SET_KEYS, settings_from
from partyuno.party.state import events as p
from partyuno.party.state.apply import apply
from partyuno.party.state.draft import Draft
from partyuno.party.state.party import Party
from partyuno.party.state.seats import MOST_SEATS, NOBODY, Seat, Sender
from partyuno.party.state.settings_changes import change_to
from partyuno.party.views.public import public_view
from partyuno.party_games.timing import PACED_SCRIPT, PLAIN_SCRIPT, Timing
from partyuno.uno import effects
from partyuno.uno.cards import KIND, SUIT, Card, check_card
from partyuno.uno.chance import NO_LUCK
from partyuno.uno.deal import opening, turn_up
from partyuno.uno.decks.deck import Deck, PhysicalCard
from partyuno.uno.events import Event, Events
from partyuno.uno.moves import Move
from partyuno.uno.real_table import MOST_CARDS
from partyuno.uno.refusal import Refusal, quoted, suggestion
from partyuno.uno.table import Table
from partyuno.uno.table_kinds import TABLES, known_counts
from partyuno.words.text import Text

MOST_BYTES = 16 * 1024 * 1024
SCRIPT_KEYS = (*RULE_SET_KEYS, "table", "hands", "draw_pile", "counts", "top", "pace", "moves")

_KEYS_OF_ANY_MOVE = ("by", "type", "at", *c.Envelope.__struct_fields__)
_KEYS_OF_NAMES = (
    "by",
    "player",
    "target",
    "winner",
    "most_cards",
    "turn",
    "played_by",
    "seat",
    "seats",
    "value",
)
_WORDS_BY_KEY: dict[str, Collection[str]] = {
    **dict.fromkeys(("card", "with", "top"), KIND),
    "type": c.BY_TYPE,
    "color": SUIT,
    "moment": TRIGGERS,
    "direction": ("clockwise", "counterclockwise"),
}
# With no “pace” a script has no clock. Moves this far apart meet no grace and never merge.
_SECONDS_A_MOVE = 60
_LATEST_SECOND = 1_000_000
_WHOLE_DRINK_IN_A_CALL = 3


def replay_all(scripts: object) -> object:
    if not isinstance(scripts, list):
        return replay(scripts)
    results = []
    for number, script in enumerate(scripts, 1):
        try:
            results.append(replay(script))
        except Refusal as refusal:
            raise Refusal(
                refusal.reason, Text("Script {number}: {fault}", number=number, fault=refusal.text)
            ) from None
    return results


def replay(script: object) -> dict[str, Any]:
    given = fields(script, SCRIPT_KEYS, Text("The script"))
    clocked = "pace" in given
    opened = opened_script(given, PACED_SCRIPT if clocked else PLAIN_SCRIPT)
    party, now, refused, calls = opened.finish(), 0.0, [], list(_calls(opened.events, move=-1))

    def take(decisions: Iterable[Decision], move: int) -> None:
        nonlocal party
        for decision in decisions:
            party = decision.party
            calls.extend(_calls(decision.events, move))

    take(advance(party, now, NO_LUCK, awake_since=None), -1)
    for index, message in enumerate(items(given.get("moves", []), quoted("moves"))):
        if not isinstance(message, dict):
            fault = Text("Move {index} should be an object, like {example}, not {value}.")
            raise bad(fault.fill(index=index, example="{…}", value=described(message)))
        now = _time_of(_field(message, "at"), index, now) if clocked else now + _SECONDS_A_MOVE
        take(advance(party, now, NO_LUCK), index - 1)
        try:
            sender, move, envelope = _read_move(party, message, clocked)
            take([decide(party, sender, move, now, NO_LUCK, envelope)], index)
        except Refusal as refusal:
            refused.append({"move": index, "reason": refusal.reason, "message": refusal.message})
        take(advance(party, now, NO_LUCK, awake_since=None), index)
    return _result(party) | {"refused": refused} | ({"calls": calls} if clocked else {})


def opened_script(given: dict[str, Any], timing: Timing) -> Draft:
    draft = Draft(Party(timing=timing), at=0)
    context = Context(draft, NOBODY, NO_ENVELOPE, 0, NO_LUCK)
    apply(draft, _first_events(context, given))
    apply(draft, drinks_after(context, draft.events.copy()))
    return draft


def _field(message: dict[str, Any], key: str) -> object:
    if key in message:
        return message[key]
    return next((value for typed, value in message.items() if spelled(typed, (key,))), None)


def _time_of(at: object, index: int, earliest: float) -> float:
    if isinstance(at, bool) or not isinstance(at, int | float) or not earliest <= at <= _LATEST_SECOND:
        fault = Text("Move {index} needs “at”: its time in seconds, from {low} to {high}, not {value}.")
        raise bad(fault.fill(index=index, low=f"{earliest:g}", high=_LATEST_SECOND, value=described(at)))
    return at


def _calls(events: Iterable[Event], move: int) -> Iterator[dict[str, Any]]:
    for called in (event for event in events if isinstance(event, DrinkCalled)):
        for amount, seats in called.by_amount().items():
            if amount.is_alcohol or amount.water:
                whole = msgspec.to_builtins(replace(amount, sips=0, water=False))
                yield {
                    "move": move,
                    "when": called.drink.when,
                    "seats": seats,
                    "sips": _WHOLE_DRINK_IN_A_CALL if amount.is_whole_drink else amount.sips,
                    **whole,
                }


def _first_events(context: Context, given: dict[str, Any]) -> Events:
    settings = settings_from({"pace": "as_written"} | given)
    traits, house_rules = TABLES[settings.table], settings.rule_set.house_rules
    for key in _keys_needed(traits):
        if key not in given:
            raise bad(Text("A script for a {table} table needs “{key}”.", table=settings.table, key=key))
    players = _players(given, "hands" if traits.holds_cards else "counts")
    if traits.holds_cards:
        hands = {
            name: _cards(hand, house_rules.box, Text("{name}'s hand", name=quoted(name)))
            for name, hand in players.items()
        }
        counts = {name: len(hand) for name, hand in hands.items()}
    else:
        counts = {
            name: whole_number(n, 0, MOST_CARDS, Text("{name}'s count", name=quoted(name)))
            for name, n in players.items()
        }

    yield change_to(context.party, settings)
    yield from (p.SeatTaken(Seat(name, name, look)) for look, name in enumerate(counts))
    yield opening(settings.table, house_rules, counts, dealer=list(counts)[-1])
    if traits.holds_cards:
        pile = _cards(given["draw_pile"], house_rules.box, quoted("draw_pile"))
        yield from digital_table(context).open(turn_up(hands, pile, house_rules, NO_LUCK))
    elif traits.counts_cards:
        yield from effects.open_with(context.table(), _card(given["top"], house_rules.box, 0, quoted("top")))


def _keys_needed(traits: type[Table]) -> tuple[str, ...]:
    if traits.holds_cards:
        return "hands", "draw_pile"
    return ("counts", "top") if traits.counts_cards else ("counts",)


def _players(given: dict[str, Any], key: str) -> dict[str, Any]:
    players = given[key]
    if not isinstance(players, dict) or not 2 <= len(players) <= MOST_SEATS:
        fault = Text("“{key}” should name 2 to {most} players, like {example}.")
        raise bad(fault.fill(key=key, most=MOST_SEATS, example='{"Ann": …, "Bob": …}'))
    for name in players:
        if not name.strip() or not name.replace("\u200d", "").isprintable():
            raise bad(Text("“{key}” has an empty or unprintable name, {name}.", key=key, name=quoted(name)))
    return players


def _cards(value: object, deck: Deck, where: Text) -> list[PhysicalCard]:
    if not (cards := items(value, where)):
        raise bad(Text("{where} needs at least one card.", where=where))
    return [_physical_card(card, deck, Text("A card in {where}", where=where)) for card in cards]


def _physical_card(value: object, deck: Deck, where: Text) -> PhysicalCard:
    if len(deck.sides) == 1:
        return _card(value, deck, 0, where)
    sides = value.split("/") if isinstance(value, str) else []
    if len(sides) != len(deck.sides):
        fault = Text("{where} needs both of its sides, like {example}, not {value}.")
        raise bad(fault.fill(where=where, example=quoted(deck.physical_cards[0]), value=described(value)))
    return "/".join(_card(card, deck, side, where) for side, card in enumerate(sides))


def _card(value: object, deck: Deck, side: int, where: Text) -> Card:
    if isinstance(value, str) and (known := spelled(value, KIND)):
        check_card(deck, known)
    return word(value, deck.sides[side].cards, where)


def _as_spelled_here(message: dict[str, Any], names: Collection[str]) -> dict[str, Any]:
    """Keys, words and names may be typed as in a rule set. A key that the move doesn't have is refused."""
    kind = c.BY_TYPE.get(spelled(str(_field(message, "type")), c.BY_TYPE) or "")
    if kind is None:
        given = {key: _field(message, key) for key in ("by", "type")}
    else:
        filled_in = {key: value for key, value in message.items() if value is not None}
        given = fields(filled_in, (*_KEYS_OF_ANY_MOVE, *kind.__struct_encode_fields__), Text("The move"))
    return {
        key: _one_of(names if key in _KEYS_OF_NAMES else _WORDS_BY_KEY.get(key, ()), value)
        for key, value in given.items()
    }


def _one_of(words: Collection[str], value: object) -> object:
    """What could be none of them, or either of two, is left for the move's own refusal."""
    if isinstance(value, list):
        return [_one_of(words, each) for each in value]
    if not isinstance(value, str) or value in words:
        return value
    alike = [word for word in words if spelled(value, (word,))]
    return alike[0] if len(alike) == 1 else value


def _read_move(
    party: Party, typed: dict[str, Any], clocked: bool
) -> tuple[Sender, Move | c.Command, c.Envelope]:
    message = _as_spelled_here(typed, party.seats)
    by = message.get("by")
    if not isinstance(by, str) or by not in party.seats:
        why = Text("“by” can't be {value}. {hint}", value=described(by), hint=suggestion(by, party.seats))
        raise Refusal("unknown_seat", why)
    move = c.read_command(message)
    may_go_on = clocked and not party.traits.holds_cards and isinstance(move, c.NextRound)
    if not (may_go_on or isinstance(move, Move | c.AskRules | c.Answer | c.NamedAnswer | c.NameLosers)):
        why = Text("{type} is not a move that a script can make.", type=quoted(message["type"]))
        raise Refusal("unknown_command", why)
    return Sender(by), move, c.read_envelope(message | {"id": 0})


def _result(party: Party) -> dict[str, Any]:
    view, round = public_view(party, 0), party.game.round
    assert round
    counts = known_counts(round)
    return {
        "turn": view.turn,
        "direction": view.direction,
        "top": view.top,
        "color": view.color,
        "pending": view.pending,
        "pending_color": view.pending_color,
        "side": view.side,
        "hands": round.hidden and {name: round.hidden.hands.get(name, []) for name in round.circle},
        "counts": counts and {name: counts.get(name, 0) for name in round.circle},
        "out": list(round.knocked_out),
        "winner": view.winner,
        "sips": {name: party.drinks.tabs[name].sips for name in party.seats},
        "shots": {name: party.drinks.tabs[name].shots for name in party.seats},
        "finishers": [name for name in party.seats if party.drinks.tabs[name].finishes],
    }
