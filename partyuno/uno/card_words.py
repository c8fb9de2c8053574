"""What cards and colours are called."""

from functools import cache

from partyuno.uno.cards import KIND, KIND_NAMED, KINDS_OF_FACE, PRINTED_COLOR, SUIT, Card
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
    return Text("a {color} {face}", color=SUIT[color].adjective, face=kind.name) if color else kind.one


def face_name(face: str) -> Words:
    """Skip. A face that is on two kinds of card goes by what is printed on both."""
    first, *others = KINDS_OF_FACE[face]
    return first.glyph if others else first.name


def a_face(face: str) -> Text:
    """a Skip"""
    first, *others = KINDS_OF_FACE[face]
    return Text("a {number}", number=first.glyph) if others else first.one
