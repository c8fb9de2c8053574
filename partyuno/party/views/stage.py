"""What is on stage: a race, a vote, a dare or a rule to make, and then its result."""

from collections import Counter
from collections.abc import Callable

from msgspec import Struct

from partyuno.drinks.amount_words import amount_term, asked
from partyuno.drinks.causes import VOTES
from partyuno.drinks.events import PromptKind
from partyuno.drinks.lines import answers_in
from partyuno.drinks.our_words import as_shown, is_typed
from partyuno.drinks.pace import DARE, NOTHING, Tone
from partyuno.drinks.prompts import DONE, PASSED, RACE_SECONDS, SIDES, Prompt
from partyuno.drinks.stage import Result
from partyuno.party.state.party import Party
from partyuno.party.state.who_is_asked import payers_at
from partyuno.party.views.callouts import named
from partyuno.party.views.drinks import why, words_for
from partyuno.uno.cards import KIND, Card
from partyuno.uno.moves import SeatId
from partyuno.words.text import Listed, Plural, Text, Words


class ResultRow(Struct, omit_defaults=True):
    seat: SeatId
    score: Words
    marked: bool = False  # They lost the race or the vote, or did the dare.
    tone: Tone | None = None
    drink: Text | None = None


class ResultView(Struct, omit_defaults=True):
    verdict: Text
    rows: list[ResultRow]  # Those who are marked come first.


class StageView(Struct, omit_defaults=True):
    number: int
    kind: PromptKind
    words: Words  # The question, the dare, or the rule that was made.
    why: Text  # What set it off.
    report: int  # The revision that did, which a real table can undo.
    seats: list[SeatId]  # Those who take part.
    waiting_for: tuple[SeatId, ...]
    began: float  # It changes after a pause or a restart, and a race is then timed afresh.
    starts_in: float  # Until then the screens show the card landing, or the round's winner.
    seconds: int
    left: float
    card: Card | None = None
    typed: bool = False  # Its words were, at this party.
    stake: Text | None = None
    stake_is_drink: bool = False
    lasts: Text | None = None  # How long the rule that is being made will.
    sides: list[Words] = []  # The two answers to choose between.
    at_the_table: bool = False  # It is played without phones, and then the screens ask who lost.
    result: ResultView | None = None


def stage_view(party: Party, now: float) -> StageView | None:
    if (stage := party.drinks.stage) is None:
        return None
    result = party.drinks.result(stage.number)
    prompt = result.prompt if result else party.drinks.prompt(stage.number)
    drink, seconds = prompt.drink, prompt.seconds
    shown_for = (now if party.paused_at is None else party.paused_at) - stage.shown_at
    return StageView(
        number=stage.number,
        kind=prompt.kind,
        words=as_shown(result.rule) if result and result.rule else _words(party, prompt),
        why=why(drink, "of_them", party.name(drink.about)),
        report=stage.revision,
        seats=[seat for seat in party.seats if seat in prompt.seats],
        waiting_for=prompt.waiting_for,
        began=stage.shown_at,
        starts_in=round(max(0, -shown_for), 2),
        seconds=seconds,
        left=round(min(seconds, max(0, seconds - shown_for)), 2),
        card=drink.card if drink.card in KIND else None,
        typed=_is_typed(prompt, result),
        stake=_stake(party, prompt),
        stake_is_drink=drink.amount.is_alcohol,
        lasts=_lasts(party) if prompt.kind == "rule" else None,
        sides=_sides(prompt),
        at_the_table=prompt.at_the_table,
        result=(_as_named if prompt.at_the_table else _RESULTS[prompt.kind])(party, result)
        if result
        else None,
    )


def _words(party: Party, prompt: Prompt) -> Words:
    drink = prompt.drink
    if prompt.kind == "minority" and party.drinks.result(prompt.number) and prompt.answers:
        takers = Counter(prompt.answers.values())
        tally = (
            Text("{rule}: {value}", rule=words, value=takers[side])
            for side, words in zip(SIDES, _sides(prompt), strict=True)
        )
        return Listed(tally, "dots")
    if prompt.kind != "dare":
        return as_shown(drink.text) if prompt.kind == "voted" else ""
    return as_shown(drink.dare) if drink.cause in VOTES else words_for(drink, DARE)


def _is_typed(prompt: Prompt, result: Result | None) -> bool:
    drink = prompt.drink
    if prompt.kind == "rule":
        return is_typed(result.rule) if result else is_typed(*prompt.offers)
    if prompt.kind == "dare":
        return not result and is_typed(drink.dare or drink.text)
    return prompt.kind in VOTES and is_typed(drink.text)


def _sides(prompt: Prompt) -> list[Words]:
    return list(map(as_shown, answers_in(prompt.drink.text))) if prompt.kind == "minority" else []


def _stake(party: Party, prompt: Prompt) -> Text | None:
    drink, may_draw = prompt.drink, payers_at(party).may_draw
    if prompt.kind == "dare":
        is_owed = drink.or_cards and any(seat in may_draw for seat in prompt.seats)
        return (
            Plural("Do it, or draw {count} card", "Do it, or draw {count} cards", drink.or_cards)
            if is_owed
            else None
        )
    if drink.amount.is_alcohol and not party.settings.drinks:
        return None
    if drink.amount == NOTHING or (drink.amount.cards and not may_draw and not drink.makes_rule):
        return None
    price = asked(drink.amount, party.settings.pace)
    if prompt.kind == "rule":
        return Text("Breaking it costs {price}", price=price)
    return None if drink.makes_rule else Text("At stake: {price}", price=price)


def _lasts(party: Party) -> Text:
    return (
        Text("It lasts until this round ends") if party.playing else Text("It lasts through the next round")
    )


def _race(party: Party, result: Result) -> ResultView:
    prompt, limit = result.prompt, RACE_SECONDS * 1000
    times = {seat: int(prompt.answers.get(seat, limit + 1)) for seat in prompt.seats}
    scores: dict[SeatId, Words] = {
        seat: Text("{seconds} s", seconds=time / 1000) if time <= limit else Text("No tap")
        for seat, time in sorted(times.items(), key=lambda each: -each[1])
    }
    if result.losers:
        return _with_losers(party, result, Text("Slowest: {names}"), scores)
    is_empty = min(times.values()) > limit
    return _with_losers(party, result, Text("Nobody tapped") if is_empty else Text("Nobody loses"), scores)


def _vote(party: Party, result: Result) -> ResultView:
    scores: dict[SeatId, Words] = {
        seat: Plural("{count} vote", "{count} votes", votes)
        for seat, votes in Counter(result.prompt.answers.values()).most_common()
    }
    if not scores:
        return ResultView(Text("Nobody voted"), [])
    if any(seat in party.seats and not party.seats[seat].sitting_out for seat in result.losers):
        return _with_losers(party, result, Text("Most votes: {names}"), scores)
    return _with_losers(party, result, Text("Most votes: {names}, no longer playing"), scores)


def _minority(party: Party, result: Result) -> ResultView:
    prompt = result.prompt
    scores: dict[SeatId, Words] = dict.fromkeys([*result.losers, *prompt.answers], "")
    if result.losers:
        return _with_losers(party, result, Text("Outvoted: {names}"), scores)
    verdicts = [Text("Nobody voted"), Text("Everyone agrees"), Text("A tie. Nobody loses")]
    return _with_losers(party, result, verdicts[len(set(prompt.answers.values()))], scores)


def _as_named(party: Party, result: Result) -> ResultView:
    verdicts = {
        "slowest": Text("Slowest: {names}"),
        "voted": Text("Most votes: {names}"),
        "minority": Text("Outvoted: {names}"),
    }
    verdict = verdicts[result.prompt.kind] if result.losers else Text("Nobody loses")
    return _with_losers(party, result, verdict, dict.fromkeys(result.losers, ""))


def _with_losers(party: Party, result: Result, verdict: Text, scores: dict[SeatId, Words]) -> ResultView:
    rows = [
        ResultRow(seat, score, seat in result.losers) for seat, score in scores.items() if seat in party.seats
    ]
    _priced(party, rows, result)
    return ResultView(verdict.fill(names=named(party.roster, result.losers)), rows)


def _priced(party: Party, rows: list[ResultRow], result: Result) -> None:
    """Puts in each row what it cost that player."""
    calls = (call for call in result.calls if party.settings.drinks or not call.drink.amount.is_alcohol)
    shares = {share.seat: share for call in calls for share in call.shares}
    for row in rows:
        if (share := shares.get(row.seat)) and share.amount != NOTHING:
            row.tone, row.drink = share.amount.tone, amount_term(share.amount).label


def _dare(party: Party, result: Result) -> ResultView:
    prompt, words = result.prompt, {DONE: Text("Done"), PASSED: Text("Passed"), None: Text("Out of time")}
    answers = {seat: prompt.answers.get(seat) for seat in party.seats if seat in prompt.seats}
    rows = [ResultRow(seat, words[answer], answer == DONE) for seat, answer in answers.items()]
    _priced(party, rows, result)
    if DONE in answers.values():
        return ResultView(Text("Bravo!"), sorted(rows, key=lambda row: not row.marked))
    return ResultView(Text("Not this time"), rows)


def _rule(party: Party, result: Result) -> ResultView:
    return ResultView(Text("{name}'s new rule", name=party.name(result.prompt.drink.about)), [])


_RESULTS: dict[PromptKind, Callable[[Party, Result], ResultView]] = {
    "slowest": _race,
    "voted": _vote,
    "minority": _minority,
    "dare": _dare,
    "rule": _rule,
}
