"""Turns public moments into drinks and prompts. It can't see a card in a hand, and it moves none itself."""

from collections.abc import Callable, Container, Generator, Iterator, Mapping, Sequence
from itertools import starmap

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinking_rules.added_up import MOST_SHARES_APART, added_up
from partyuno.drinking_rules.rule import DrinkingRule
from partyuno.drinks import events as d
from partyuno.drinks.causes import CONTESTS
from partyuno.drinks.events import Drink, PromptKind, RuleId
from partyuno.drinks.lines import DeckName, PartyLines
from partyuno.drinks.lines.names import with_names
from partyuno.drinks.pace import DARE, Amount
from partyuno.drinks.pacing import Pacing
from partyuno.drinks.prompts import FORMS
from partyuno.drinks.triggers import Moment
from partyuno.stored import MOST_PROMPTS
from partyuno.uno.chance import Chance
from partyuno.uno.events import Event, Events
from partyuno.uno.moves import SeatId

RULES_OFFERED = 3


def fired_by(
    moment: Moment, drinking_rules: Mapping[RuleId, DrinkingRule]
) -> Iterator[tuple[DrinkingRule, Drink]]:
    for id, rule in drinking_rules.items():
        if amount := rule.amount_for(moment, id):
            drink = Drink(
                moment.when,
                moment.seat,
                amount,
                rule.text,
                rule.keeps_text,
                cause=moment.cause,
                card=moment.card,
                rule=id,
                following=moment.following,
                or_cards=rule.draw if rule.dare else 0,
                draws_dare=rule.dare,
                makes_rule=rule.makes_rule,
                heavy=moment.is_heavy_hit,
                partner=moment.partner,
            )
            yield rule, drink


class Overlay(Struct, frozen=True):
    pacing: Pacing
    chance: Chance
    has_stage: bool = True  # A script and a forecast have none, so nothing there waits for a dare.
    lines: PartyLines = PartyLines()
    our_words: Container[str] = ()  # Any others were typed at this party.
    name_of: Callable[[SeatId], str] = str

    def assign_all(self, fired: Sequence[tuple[DrinkingRule, Drink]]) -> Events:
        drinkers = self.pacing.drinkers
        landings = [
            (drink, drinkers.for_rule(rule.who, drink)) for rule, drink in fired if not rule.opens_a_prompt
        ]
        if sum(len(seats) for _, seats in landings) > MOST_SHARES_APART:
            yield from starmap(self.pacing.call, added_up(landings))
            fired = [(rule, drink) for rule, drink in fired if rule.opens_a_prompt]
        # Drinks come first, since which dare someone gets depends on whether those put them on water.
        for rule, drink in sorted(fired, key=lambda each: each[0].opens_a_prompt):
            if not (rule.opens_a_prompt and self.has_stage) or self._has_room_for_a_prompt():
                yield from self.assign(rule, drink)

    def assign(self, rule: DrinkingRule, drink: Drink) -> Events:
        drinkers = self.pacing.drinkers
        kind = rule.who if rule.who in FORMS else None
        at_the_table = bool(kind and self.has_stage and drinkers.lack_phones(FORMS[kind].fewest_players))
        if at_the_table:
            concerned: Sequence[SeatId] = drinkers.among(drinkers.circle)
        else:
            concerned = self._to_ask(kind, drink) if kind else drinkers.for_rule(rule.who, drink)
        if not concerned:
            if rule.is_for_blank and rule.text:
                yield d.DrinkCalled(drink, ())  # A blank's rule is shown even when it falls on a bot.
            elif kind == "slowest" and drinkers.is_short_of_racers():
                yield d.RaceCalledOff()
            return
        if rule.question:
            drink = replace(drink, text=(yield from self._draw(rule.question_deck, drink.about))[0])
        if kind:
            yield d.PromptOpened(drink, kind, tuple(concerned), at_the_table=at_the_table)
        else:
            yield from self._land(drink, concerned)

    def answer(self, number: int, seat: SeatId, answer: str) -> Events:
        yield d.PromptAnswered(number, seat, answer)
        if not self.pacing.drinks.prompt(number).waiting_for:
            yield from self.close(number)

    def close(self, number: int, named: Sequence[SeatId] = ()) -> Events:
        """`named` are those who lost, if it was played at the table."""
        prompt, drinkers = self.pacing.drinks.prompt(number), self.pacing.drinkers
        drink, losers = prompt.drink, tuple(named if prompt.at_the_table else prompt.form.drinkers(prompt))
        if self.has_stage and prompt.form.holds_the_table and prompt.seats:
            yield d.PromptDecided(number, losers)
        yield d.PromptClosed(number)
        if prompt.kind == "dare":
            drink = replace(
                drink, amount=Amount(cards=drink.or_cards), cause="passed", dare="", draws_dare=False, text=""
            )
        elif prompt.kind in CONTESTS:
            drink = replace(drink, cause=prompt.kind)
        if seats := drinkers.able_to_take(drink, (seat for seat in drinkers.circle if seat in losers)):
            yield from self._land(drink, seats)

    def _land(self, drink: Drink, seats: Sequence[SeatId]) -> Events:
        if drink.makes_rule:
            yield from self._offer_rules(drink, seats)
        elif drink.amount == DARE:
            yield from self._dare(drink, seats)
        elif seats:
            yield self.pacing.call(drink, seats)

    def _dare(self, dare: Drink, seats: Sequence[SeatId]) -> Events:
        """A typed dare may be a drink, so anyone who is seen to be on water gets one of ours."""
        on_water = [seat for seat in seats if self.pacing.is_seen_on_water(seat)]
        if dare.draws_dare:
            yield from self._dare_from_deck(dare, seats, only_ours=bool(on_water))
        elif on_water and (dare.dare or dare.text) not in self.our_words:
            yield from self._put_dare(dare, [seat for seat in seats if seat not in on_water])
            yield from self._dare_from_deck(replace(dare, text=""), on_water, only_ours=True)
        else:
            yield from self._put_dare(dare, seats)

    def _dare_from_deck(self, dare: Drink, seats: Sequence[SeatId], only_ours: bool) -> Events:
        if self._may_dare(seats):
            [line] = yield from self._draw("dares", seats[0], only_ours=only_ours)
            yield from self._put_dare(replace(dare, dare=line), seats)

    def _put_dare(self, dare: Drink, seats: Sequence[SeatId]) -> Events:
        if self._may_dare(seats):
            yield self.pacing.call(dare, seats)
            if self.has_stage:
                yield d.PromptOpened(dare, "dare", tuple(seats))

    def _may_dare(self, seats: Sequence[SeatId]) -> bool:
        return bool(seats) and (not self.has_stage or self._has_room_for_a_prompt())

    def _offer_rules(self, drink: Drink, makers: Sequence[SeatId]) -> Events:
        for seat in makers:
            if asked := self._to_ask("rule", theirs := replace(drink, about=seat)):
                offers = yield from self._draw("offers", seat, RULES_OFFERED)
                yield d.PromptOpened(theirs, "rule", tuple(asked), offers)

    def _to_ask(self, kind: PromptKind, drink: Drink) -> Sequence[SeatId]:
        return FORMS[kind].asks(self.pacing.drinkers, drink) if self._has_room_for_a_prompt() else ()

    def _has_room_for_a_prompt(self) -> bool:
        """One too many is never announced, so that what is announced can be answered."""
        return len(self.pacing.drinks.prompts) < MOST_PROMPTS

    def _draw(
        self, deck: DeckName, player: SeatId, count: int = 1, only_ours: bool = False
    ) -> Generator[Event, None, tuple[str, ...]]:
        """With no repeat until the deck is used up."""
        groups = (PartyLines(self.lines.tone) if only_ours else self.lines).by_precedence(deck)
        drawn, whole = (
            self.pacing.drinks.drawn.get(deck, frozenset()),
            {entry for group in groups for entry in group},
        )
        used_up = len(whole - drawn) < min(count, len(whole))
        fresh = ([entry for entry in group if used_up or entry not in drawn] for group in groups)
        in_order = dict.fromkeys(entry for group in fresh for entry in self.chance.shuffled(group))
        entries, drinkers = tuple(in_order)[:count], self.pacing.drinkers
        yield d.DeckDrawn(deck, entries, reshuffled=used_up and not only_ours)
        # A line names bots only if there is nobody else to name.
        people = drinkers.among(drinkers.circle)
        named = people if len(people) > 1 else drinkers.circle
        return tuple(with_names(entry, player, named, self.name_of, self.chance) for entry in entries)
