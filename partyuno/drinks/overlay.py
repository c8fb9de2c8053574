"""Turns public moments into drinks. It can't see a card in a hand, and it can't move one."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from partyuno.drinks import events as d
from partyuno.drinks.events import Drink, RuleId
from partyuno.drinks.pouring import Bar
from partyuno.drinks.prompts import FORMS
from partyuno.drinks.rules import DrinkingRule
from partyuno.drinks.triggers import Moment
from partyuno.uno.events import Events
from partyuno.uno.moves import SeatId


def fired_by(
    moment: Moment, drinking_rules: Mapping[RuleId, DrinkingRule]
) -> Iterator[tuple[DrinkingRule, Drink]]:
    for id, rule in drinking_rules.items():
        if amount := rule.amount_for(moment, id):
            yield (
                rule,
                Drink(
                    moment.when,
                    moment.seat,
                    amount,
                    rule.text,
                    rule.keeps_text,
                    moment.cause,
                    moment.card,
                    id,
                    moment.following,
                ),
            )


class Overlay(Struct, frozen=True):
    bar: Bar

    def assign(self, rule: DrinkingRule, drink: Drink) -> Events:
        company = self.bar.company
        if rule.who in FORMS:
            if concerned := FORMS[rule.who].asks(company, drink):
                yield d.PromptOpened(drink, rule.who, tuple(concerned))
        elif concerned := company.drinkers_among(company.meant_by(rule.who, drink)):
            yield from self.bar.pour(drink, concerned, together=rule.who == "everyone")
        if not concerned and rule.is_for_blank and rule.text:
            yield d.DrinkCalled(drink, ())  # A blank's rule is shown even when it falls on a bot.

    def answer(self, number: int, seat: SeatId, answer: str) -> Events:
        yield d.PromptAnswered(number, seat, answer)
        if not self.bar.drinks.prompt(number).waiting_for:
            yield from self.close(number)

    def close(self, number: int) -> Events:
        prompt = self.bar.drinks.prompt(number)
        yield d.PromptClosed(number)
        yield from self.bar.pour(prompt.drink, prompt.form.drinkers(prompt.answers))
