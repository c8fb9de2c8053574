"""Turns public moments into drinks. It can't see a card in a hand, and it can't move one."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from partyuno.drinks import events as d
from partyuno.drinks.company import Company
from partyuno.drinks.events import Drink, RuleId
from partyuno.drinks.pace import PaceName
from partyuno.drinks.prompts import FORMS
from partyuno.drinks.rules import DrinkingRule
from partyuno.drinks.state import Drinks
from partyuno.drinks.triggers import Moment
from partyuno.uno.events import Event, Events
from partyuno.uno.moves import SeatId


def fired_by(
    moment: Moment, drinking_rules: Mapping[RuleId, DrinkingRule]
) -> Iterator[tuple[DrinkingRule, Drink]]:
    for id, rule in drinking_rules.items():
        if amount := rule.amount_for(moment, id):
            keeps_text = rule.is_for_blank or rule.when == "called_out"
            yield (
                rule,
                Drink(
                    moment.when,
                    moment.seat,
                    amount,
                    rule.text,
                    keeps_text,
                    moment.cause,
                    moment.card,
                    id,
                    moment.following,
                ),
            )


class Overlay(Struct, frozen=True):
    """As at a table, each event is applied to `drinks` before the method that yielded it resumes."""

    drinks: Drinks
    company: Company
    pace: PaceName
    now: float

    def assign(self, rule: DrinkingRule, drink: Drink) -> Events:
        if rule.who in FORMS:
            asked = tuple(FORMS[rule.who].asks(self.company, drink))
            events: list[Event] = [d.PromptOpened(drink, rule.who, asked)] if asked else []
        else:
            events = list(self._pour(drink, self.company.meant_by(rule.who, drink)))
        if not events and rule.is_for_blank and rule.text:
            events = [d.DrinkCalled(drink, ())]  # A blank's rule is shown even when it falls on a bot.
        yield from events

    def answer(self, number: int, seat: SeatId, answer: str) -> Events:
        yield d.PromptAnswered(number, seat, answer)
        if not self.drinks.prompt(number).waiting_for:
            yield from self.close(number)

    def close(self, number: int) -> Events:
        prompt = self.drinks.prompt(number)
        yield d.PromptClosed(number)
        yield from self._pour(prompt.drink, prompt.form.drinkers(prompt.answers))

    def _pour(self, drink: Drink, seats: Iterable[SeatId]) -> Events:
        """Every sip passes through here, so no kind of rule can get round a pace."""
        tabs, company = self.drinks.tabs, self.company
        shares = tuple(
            tabs[seat].share(seat, drink.amount, self.pace, self.now, has_phone=seat not in company.phoneless)
            for seat in seats
            if seat not in company.abstaining
        )
        if shares:
            yield d.DrinkCalled(drink, shares)
