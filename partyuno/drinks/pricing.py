"""What a rule will really ask, which is what every screen says of it."""

from msgspec import Struct

from partyuno.drinks.pace import PACES, Amount, PaceName


class Pricing(Struct, frozen=True):
    pace: PaceName = "as_written"
    glass_size: int = 1

    def in_drops(self, amount: Amount, big: bool) -> bool:
        return self.pace in PACES and self.glass_size > 1 and amount.sips > 0 and not big

    def asked(self, amount: Amount, big: bool) -> Amount:
        """With a full allowance."""
        if self.pace not in PACES or not amount.is_alcohol or self.in_drops(amount, big):
            return amount
        return Amount(min(amount.paced_sips, PACES[self.pace].most_at_once(big)))
