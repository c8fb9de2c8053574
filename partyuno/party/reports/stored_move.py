"""A report is stored and shown to everyone, so it keeps only the fields that its move uses."""

from collections.abc import Container

from msgspec.structs import replace

from partyuno.uno import moves as m
from partyuno.uno.cards import KIND
from partyuno.uno.moves import SeatId


def with_used_fields(move: m.Move, seats: Container[SeatId]) -> m.Move:
    """The table checks the fields that stay."""
    match move:
        case m.Play(card=card, color=color, target=target):
            # Even with 7-0 off or as a last card, since an edit can make the target matter.
            has_target = card in KIND and "target" in KIND[card].asks and target in seats
            return replace(move, color=_color_of(card, color), target=target if has_target else None)
        case m.Flip(card=card, color=color):
            return replace(move, color=_color_of(card, color))
        case m.Correct(target=target, count=count, top=top, color=color):
            return replace(move, target=None if count is None else target, color=_color_of(top, color))
        case m.Report(moment=moment, target=target):
            return m.Report(moment, target)
        case m.RoundOver(most_cards=most_cards):
            return replace(move, most_cards=tuple(dict.fromkeys(most_cards)))
    return move


def _color_of(card: str | None, named: str | None) -> str | None:
    return named if card in KIND and KIND[card].wild else None
