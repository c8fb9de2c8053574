"""The kinds of table. Ask one for its traits, and leave its name to storage and the protocol."""

from partyuno.uno.chance import NO_LUCK, Chance
from partyuno.uno.digital import DigitalTable
from partyuno.uno.events import TableKind
from partyuno.uno.moments import MomentsTable
from partyuno.uno.round import Round
from partyuno.uno.table import Table
from partyuno.uno.tracked import TrackedTable

TABLES: dict[TableKind, type[Table]] = {
    "digital": DigitalTable,
    "moments": MomentsTable,
    "tracked": TrackedTable,
}


def table_of(round: Round, chance: Chance = NO_LUCK) -> Table:
    return TABLES[round.table](round, chance)


def known_counts(round: Round | None) -> dict[str, int] | None:
    """Every round keeps counts, but they mean nothing at a table that doesn't hear of each card."""
    return round.counts if round and TABLES[round.table].counts_cards else None
