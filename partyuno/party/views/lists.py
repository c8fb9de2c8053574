"""Lists that are too long to be read at a glance."""

from collections.abc import Sequence

from partyuno.words.text import Plural, Words


def shortened(items: Sequence[Words], most: int, kept: int) -> list[Words]:
    """Past `most` items, the first `kept` are named and the rest are counted."""
    if len(items) <= most:
        return list(items)
    return [*items[:kept], Plural("{count} more", "{count} more", len(items) - kept)]
