"""What cards and colours are called."""

from functools import cache

from partyuno.uno.cards import KIND, KIND_NAMED, KINDS_OF_FACE, PRINTED_COLOR, SUIT, Card, Color
from partyuno.words.text import Sense, Text, Words


def card_label(card: Card) -> Words:
    """Red 5"""
    color, face = PRINTED_COLOR.get(card), KIND_NAMED[card].name
    return Sense("label", "{color} {face}", color=SUIT[color].label, face=face) if color else face


def card_name(card: Card) -> Words:
    """red 5"""
    color, face = PRINTED_COLOR[card], KIND[card].name
    return Sense("in a sentence", "{color} {face}", color=SUIT[color].adjective, face=face) if color else face


@cache
def a_card(card: Card) -> Text:
    """a red 5"""
    color, kind = PRINTED_COLOR.get(card), KIND_NAMED[card]
    if color is None:
        return kind.one
    one = Text("an {color} {face}") if _takes_an(color) else Text("a {color} {face}")
    return one.fill(color=SUIT[color].adjective, face=kind.name)


def a_card_of(color: Color) -> Text:
    """a red card"""
    one = Text("an {color} card") if _takes_an(color) else Text("a {color} card")
    return one.fill(color=SUIT[color].adjective)


def face_name(face: str) -> Words:
    """Skip. A face that is on two kinds of card goes by what is printed on both."""
    first, *others = KINDS_OF_FACE[face]
    return first.glyph if others else first.name


def a_face(face: str) -> Text:
    """a Skip"""
    first, *others = KINDS_OF_FACE[face]
    return Text("a {number}", number=first.glyph) if others else first.one


def _takes_an(color: Color) -> bool:
    """A colour's key is its English name."""
    return color[0] in "aeiou"
