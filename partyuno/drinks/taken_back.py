"""Drinks that a correction took back. They may have been drunk, so only the difference is called again."""

from msgspec import Struct

from partyuno.drinks.events import ROUNDS_END, AlreadyTold, Drink, Share
from partyuno.drinks.pace import NOTHING, Amount
from partyuno.drinks.triggers import AT_ROUNDS_END
from partyuno.stored import LONGEST_HISTORY
from partyuno.uno.moves import SeatId

MOST_KEPT = 20 * LONGEST_HISTORY  # Every seat, for each report that can still be corrected.


def report_of(drink: Drink, revision: int | None) -> int | None:
    return ROUNDS_END if drink.when in AT_ROUNDS_END else revision


class TakenBack(Struct, frozen=True):
    told: dict[tuple[int, SeatId], AlreadyTold] = {}

    def covering(self, report: int | None, seat: SeatId, wanted: Amount) -> AlreadyTold | None:
        """The part of this drink that the player has been told already."""
        told = None if report is None else self.told.get((report, seat))
        if told is None or not (amount := _common(wanted, told.amount)).is_alcohol:
            return None
        is_whole = amount == told.amount
        return AlreadyTold(
            told.report, amount, told.own_amount if is_whole else _common(amount, told.own_amount)
        )

    def adding(self, report: int, share: Share) -> "TakenBack":
        before = self.told.get((report, share.seat)) or AlreadyTold(report, NOTHING, NOTHING)
        after = AlreadyTold(report, before.amount.plus(share.whole), before.own_amount.plus(share.own_whole))
        return TakenBack(dict([*(self.told | {(report, share.seat): after}).items()][-MOST_KEPT:]))

    def using(self, seat: SeatId, used: AlreadyTold) -> "TakenBack":
        before = self.told.get((used.report, seat), used)
        after = AlreadyTold(
            used.report, before.amount.less(used.amount), before.own_amount.less(used.own_amount)
        )
        return TakenBack(self.told | {(used.report, seat): after})

    def for_a_new_round(self) -> "TakenBack":
        return TakenBack({key: told for key, told in self.told.items() if told.report != ROUNDS_END})


def _common(one: Amount, other: Amount) -> Amount:
    return one.less(one.less(other))
