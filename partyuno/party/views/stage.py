"""What is on stage: a race, a vote, a dare or a rule to make, and then its result."""

from collections import Counter
from collections.abc import Callable

from msgspec import Struct

from partyuno.drinks.events import PromptKind
from partyuno.drinks.pace import DARE, NOTHING, Tone
from partyuno.drinks.prompts import DONE, PASSED, RACE_SECONDS, Prompt
from partyuno.drinks.stage import Result
from partyuno.drinks.triggers import is_big
from partyuno.party.state.party import Party
from partyuno.party.state.presets import as_shown
from partyuno.party.views.callouts import named
from partyuno.party.views.drinking_rules import asked
from partyuno.party.views.drinks import amount_term, is_typed, why, why_cut, words_for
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
    cut: Text | None = None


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
    stake: Text | None = None
    stake_is_drink: bool = False
    lasts: Text | None = None  # How long the rule that is being made will.
    result: ResultView | None = None


def stage_view(party: Party, now: float) -> StageView | None:
    if (stage := party.drinks.stage) is None:
        return None
    result = party.drinks.result(stage.number)
    prompt = result.prompt if result else party.drinks.prompt(stage.number)
    drink, seconds = prompt.drink, prompt.form.seconds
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
        stake=_stake(party, prompt),
        stake_is_drink=drink.amount.is_alcohol,
        lasts=_lasts(party) if prompt.kind == "rule" else None,
        result=_RESULTS[prompt.kind](party, result) if result else None,
    )


def _words(party: Party, prompt: Prompt) -> Words:
    drink = prompt.drink
    if prompt.kind != "dare":
        return as_shown(drink.text) if prompt.kind == "voted" else ""
    if drink.cause == "voted":
        return as_shown(drink.dare)
    # A typed dare may be a drink in words that we don't know, and these players have no phone to be told on.
    abstaining = [
        id
        for id, seat in party.seats.items()
        if id in prompt.seats and seat.kind == "phoneless" and party.drinks.tabs[id].own_pace == "no_alcohol"
    ]
    if abstaining and is_typed(drink):
        water = Text("If it's a drink, water for {names}", names=named(party.roster, abstaining))
        return Listed([words_for(drink, DARE), water], "dots")
    return words_for(drink, DARE)


def _stake(party: Party, prompt: Prompt) -> Text | None:
    drink = prompt.drink
    if prompt.kind == "dare" or drink.amount == NOTHING:
        return None
    price = asked(drink.amount, is_big(drink), party.settings.pace)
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


def _with_losers(party: Party, result: Result, verdict: Text, scores: dict[SeatId, Words]) -> ResultView:
    shares = {share.seat: share for call in result.calls for share in call.shares}
    rows = [
        ResultRow(seat, score, seat in result.losers) for seat, score in scores.items() if seat in party.seats
    ]
    for row in rows:
        if (share := shares.get(row.seat)) and share.amount != NOTHING:
            row.tone, row.drink = share.amount.tone, amount_term(share.amount).label
    cut = next((why_cut(share.amount, "party") for share in shares.values() if share.cut), None)
    return ResultView(verdict.fill(names=named(party.roster, result.losers)), rows, cut)


def _dare(party: Party, result: Result) -> ResultView:
    prompt, words = result.prompt, {DONE: Text("Done"), PASSED: Text("Passed"), None: Text("Out of time")}
    answers = {seat: prompt.answers.get(seat) for seat in party.seats if seat in prompt.seats}
    rows = [ResultRow(seat, words[answer], answer == DONE) for seat, answer in answers.items()]
    if DONE in answers.values():
        return ResultView(Text("Bravo!"), sorted(rows, key=lambda row: not row.marked))
    return ResultView(Text("Not this time"), rows)


def _rule(party: Party, result: Result) -> ResultView:
    return ResultView(Text("{name}'s new rule", name=party.name(result.prompt.drink.about)), [])


_RESULTS: dict[PromptKind, Callable[[Party, Result], ResultView]] = {
    "slowest": _race,
    "voted": _vote,
    "dare": _dare,
    "rule": _rule,
}
