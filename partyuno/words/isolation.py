"""Keeps right-to-left words from rearranging the sentence around them."""

import regex

_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


def isolated(typed: str) -> str:
    return f"\u2068{typed}\u2069" if not typed.isascii() and _RIGHT_TO_LEFT.search(typed) else typed
