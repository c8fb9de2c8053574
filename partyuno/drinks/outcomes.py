"""What a rule does to whoever it falls on, and the words for that."""

from msgspec import Struct

from partyuno.drinks.amount_words import amount_term, asked
from partyuno.drinks.pace import DARE, NOTHING, Amount, PaceName, listed_price
from partyuno.words.text import Text


class Outcome(Struct, frozen=True):
    amount: Amount

    def price(self, pace: PaceName) -> Text:
        return asked(self.amount, pace)

    def given(self, pace: PaceName) -> Text:
        """Completes "Give: …"."""
        return asked(self.amount, pace)

    def cost(self, pace: PaceName) -> Text | None:
        """For a game that decides whom it falls on."""
        return Text("At stake: {price}", price=self.price(pace))

    def sentence(self, pace: PaceName) -> Text:
        raise NotImplementedError


class Sips(Outcome, frozen=True):
    """Also a finish, or shots."""

    def sentence(self, pace: PaceName) -> Text:
        if listed_price(self.amount, pace).finish:
            return Text("When someone {does}, {who} finishes their drink")
        return Text("When someone {does}, {who} drinks {price}")


class Cards(Outcome, frozen=True):
    def sentence(self, pace: PaceName) -> Text:
        return Text("When someone {does}, {who} draws {price}")


class Named(Outcome, frozen=True):
    def cost(self, pace: PaceName) -> None:
        return None

    def sentence(self, pace: PaceName) -> Text:
        return Text("When someone {does}, {who} is named")


class Dare(Outcome, frozen=True):
    or_cards: int = 0  # For whoever doesn't do it.

    def price(self, pace: PaceName) -> Text:
        if self.or_cards:
            return Text("dare or {cards}", cards=amount_term(Amount(cards=self.or_cards)).inline)
        return super().price(pace)

    def sentence(self, pace: PaceName) -> Text:
        if self.or_cards:
            return Text("When someone {does}, {who} gets: {price}")
        return Text("When someone {does}, {who} gets a dare")


class MakeRule(Outcome, frozen=True):
    """The amount is what breaking the new rule will cost."""

    def given(self, pace: PaceName) -> Text:
        return Text("the right to make a rule")

    def cost(self, pace: PaceName) -> None:
        return None

    def sentence(self, pace: PaceName) -> Text:
        if self.amount.sips or self.amount.cards:
            return Text("When someone {does}, {who} makes a rule, and breaking it costs {price}")
        return Text("When someone {does}, {who} makes a rule")


def outcome_of(amount: Amount, makes_rule: bool, or_cards: int) -> Outcome:
    """From the fields that a rule and its drinks are stored with."""
    if makes_rule:
        return MakeRule(amount)
    if amount == DARE:
        return Dare(amount, or_cards)
    return Named(amount) if amount == NOTHING else Cards(amount) if amount.cards else Sips(amount)
