"""A drinking rule keeps its id while the list around it changes. An id is never used again, or exported."""

from collections.abc import Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from partyuno.drinking_rules.rule import DrinkingRule
from partyuno.drinks.events import RuleId


def carried_over(
    old: Mapping[RuleId, DrinkingRule], new: Sequence[DrinkingRule], next_id: RuleId
) -> tuple[RuleId, ...]:
    """The ids of a new list. A rule that was moved, switched, or edited by itself is still the same rule."""
    unclaimed = {id: replace(rule, on=True) for id, rule in old.items()}
    ids: list[RuleId | None] = []
    for rule in (replace(rule, on=True) for rule in new):
        ids.append(twin := next((id for id, other in unclaimed.items() if other == rule), None))
        if twin is not None:
            del unclaimed[twin]
    edited_in_place = [id for id, kept in zip(old, ids, strict=False) if kept is None] == list(unclaimed)
    spare = iter(unclaimed) if edited_in_place and len(unclaimed) == ids.count(None) == 1 else count(next_id)
    return tuple(next(spare) if id is None else id for id in ids)
