"""Every event that people are told of, worded in one place. Each is worded before it is applied."""

from collections.abc import Iterator
from typing import Any

from partyuno.drinks import events as d
from partyuno.drinks.pace import DARE, PACE_LABELS, Amount
from partyuno.drinks.tab import words_for
from partyuno.drinks.triggers import LOSSES
from partyuno.party.state import events as p
from partyuno.party.state.names import isolated, listed
from partyuno.party.state.party import Callout, Line, Party
from partyuno.party.state.settings import RuleSet
from partyuno.uno import events as e
from partyuno.uno.cards import card_name, is_wild, with_article
from partyuno.uno.dispatch import Dispatch
from partyuno.uno.house_rules import differences
from partyuno.uno.moves import SeatId
from partyuno.uno.table_kinds import TABLES
from partyuno.uno.words import counted

Lines = Iterator[Line]
wording: Dispatch[Party, Lines] = Dispatch()

_ABOUT_ONE_SEAT: dict[Any, tuple[str, str]] = {
    e.IdenticalPlayed: ("identical", "{} played the same card again"),
    e.JumpedIn: ("jumped_in", "{} jumped in"),
    e.Passed: ("passed", "{} kept the card"),
    e.PenaltyConfirmed: ("note", "{} took the penalty"),
    e.UnoCalled: ("uno", "{} called UNO!"),
    e.TurnCorrected: ("note", "Corrected: {} is on turn"),
    e.DealtIn: ("dealt_in", "{} is dealt in"),
    d.RulesAsked: ("note", "{} asked about the rules"),
    p.SeatLeft: ("note", "{} left"),
    p.TurnSkipped: ("note", "The host skipped {}"),
}


@wording.on(*_ABOUT_ONE_SEAT)
def _about_one_seat(party: Party, event: e.Passed) -> Lines:
    kind, text = _ABOUT_ONE_SEAT[type(event)]
    yield Line(kind, text.format(party.name(event.seat)), event.seat)


def _laid(card: str, color: str | None) -> str:
    return with_article(card_name(card)) + (f": {color}" if color and is_wild(card) else "")


def _who(party: Party, seats: list[SeatId]) -> str:
    people = [seat for seat in party.players() if not party.seats[seat].is_automatic]
    left_out = [seat for seat in people if seat not in seats]
    if len(seats) > 1 and not left_out:
        return "Everyone"
    if len(seats) <= 3:
        return listed([party.name(seat) for seat in seats])
    if len(left_out) <= 2:
        return f"Everyone but {listed([party.name(seat) for seat in left_out])}"
    return f"{party.name(seats[0])}, {party.name(seats[1])} and {len(seats) - 2} more"


@wording.on(d.DrinkCalled)
def _drink_called(party: Party, event: d.DrinkCalled) -> Lines:
    drink = event.drink
    by_amount: dict[Amount, list[SeatId]] = {} if event.shares else {DARE: []}
    for share in event.shares:
        by_amount.setdefault(share.amount, []).append(share.seat)
    for amount, seats in by_amount.items():
        who = _who(party, seats) or "Any volunteer"
        reason = f"{party.name(drink.about)} {drink.why}"
        if seats == [drink.about]:
            reason = drink.why[0].upper() + drink.why[1:]
        callout = Callout(amount.tone, who, amount.worded(), reason, words_for(drink, amount))
        asked = drink.text if amount == DARE else amount.worded().lower()
        yield Line("drink", f"{who}: {asked}", seats=tuple(seats), callout=callout)


@wording.on(d.PickOffered)
def _pick_offered(party: Party, event: d.PickOffered) -> Lines:
    drink = event.drink
    what = f": {drink.text}" if drink.keeps_text else ""
    yield Line(
        "notice" if what else "note", f"{party.name(drink.about)} gets to pick someone{what}", drink.about
    )


@wording.on(d.RuleBroken)
def _called_out(party: Party, event: d.RuleBroken) -> Lines:
    yield Line("note", f"{party.name(event.seat)} was called out: {event.text}", event.seat)


@wording.on(e.RoundStarted)
def _round_started(party: Party, event: e.RoundStarted) -> Lines:
    yield Line("round_started", f"Round {party.game.number + 1} begins", seats=tuple(event.counts))


@wording.on(e.DealerDrawn)
def _dealer_drawn(party: Party, event: e.DealerDrawn) -> Lines:
    yield Line("note", f"{party.name(event.seat)} drew highest, and deals", event.seat)


@wording.on(e.CardFlipped)
def _card_flipped(_: Party, event: e.CardFlipped) -> Lines:
    yield Line("flipped", f"The first card is {_laid(event.card, event.color)}", card=event.card)


@wording.on(e.CardPlayed)
def _card_played(party: Party, event: e.CardPlayed) -> Lines:
    text = f"{party.name(event.seat)} played {_laid(event.card, event.color)}"
    yield Line("played", text, event.seat, card=event.card)


@wording.on(e.ColorChosen)
def _color_chosen(_: Party, event: e.ColorChosen) -> Lines:
    yield Line("note", f"The colour is {event.color}")


@wording.on(e.CardsDrawn)
def _cards_drawn(party: Party, event: e.CardsDrawn) -> Lines:
    if event.count is None:
        did = "had no card to play" if event.cause == "no_match" else "drew a penalty"
    else:
        did = f"drew {counted(event.count, 'card')}" if event.count else "found no card left to draw"
    kind = "drew" if event.cause == "no_match" else "penalty"
    yield Line(kind, f"{party.name(event.seat)} {did}", event.seat, count=event.count)


@wording.on(e.TurnLost)
def _turn_lost(party: Party, event: e.TurnLost) -> Lines:
    yield Line("turn_lost", f"{party.name(event.seat)} {LOSSES[event.cause]}", event.seat)


@wording.on(e.DirectionChanged)
def _direction_changed(_: Party, event: e.DirectionChanged) -> Lines:
    yield Line("reversed", f"Play runs {'clockwise' if event.clockwise else 'counterclockwise'}")


@wording.on(e.ChallengeLost)
def _challenge_lost(party: Party, event: e.ChallengeLost) -> Lines:
    did = "was caught bluffing" if event.bluffed else "lost a challenge"
    yield Line("challenge", f"{party.name(event.seat)} {did}", event.seat)


@wording.on(e.HandsSwapped)
def _hands_swapped(party: Party, event: e.HandsSwapped) -> Lines:
    # In this order, each seat hands its cards to the one before it.
    ring = [event.seat]
    while (giver := event.receives_from.get(ring[-1], event.seat)) != event.seat:
        ring.append(giver)
    text = f"{party.name(event.seat)} swapped hands" + (f" with {party.name(ring[1])}" if ring[1:] else "")
    yield Line("swapped", text if len(ring) <= 2 else "Every hand moved along", event.seat, tuple(ring))


@wording.on(e.UnoMissed)
def _uno_missed(party: Party, event: e.UnoMissed) -> Lines:
    name = party.name(event.seat)
    text = f"{party.name(event.catcher)} caught {name}" if event.catcher else f"{name} forgot to call UNO"
    yield Line("caught", text, event.seat)


@wording.on(e.CountCorrected)
def _count_corrected(party: Party, event: e.CountCorrected) -> Lines:
    yield Line("note", f"Corrected: {party.name(event.seat)} holds {event.count}", event.seat)


@wording.on(e.TopCorrected)
def _top_corrected(_: Party, event: e.TopCorrected) -> Lines:
    yield Line("note", f"Corrected: the top card is {_laid(event.card, event.color)}")


@wording.on(e.BellRang)
def _bell_rang(_: Party, __: e.BellRang) -> Lines:
    yield Line("bell", "Time! The fewest cards win")


@wording.on(e.RoundEnded)
def _round_ended(party: Party, event: e.RoundEnded) -> Lines:
    if event.winner:
        yield Line("won", f"{party.name(event.winner)} won the round", event.winner)
    else:
        yield Line("notice", "The round ended with no winner")


@wording.on(p.SeatTaken)
def _seat_taken(_: Party, event: p.SeatTaken) -> Lines:
    yield Line("joined", f"{isolated(event.seat.name)} joined", event.seat.id)


@wording.on(p.SeatChanged)
def _seat_changed(party: Party, event: p.SeatChanged) -> Lines:
    old, new = party.seats[event.seat.id], event.seat
    for changed, text in (
        (old.name != new.name, f"is now {isolated(new.name)}"),
        (old.kind != new.kind, "has a phone now"),
        (old.host != new.host, "is a host now" if new.host else "is no longer a host"),
        (old.sitting_out != new.sitting_out, "is sitting out" if new.sitting_out else "is back"),
        (old.stand_in != new.stand_in, "has a bot standing in" if new.stand_in else "took over again"),
    ):
        if changed:
            yield Line("note", f"{party.name(old.id)} {text}", old.id)


@wording.on(p.PauseSet)
def _pause_set(_: Party, event: p.PauseSet) -> Lines:
    yield Line("note", "The host paused the game" if event.paused else "Play goes on")


@wording.on(p.ReportUndone)
def _report_undone(party: Party, event: p.ReportUndone) -> Lines:
    undone = next(entry for entry in party.history if entry.revision == event.revision)
    yield Line("undone", f"Undone by {party.name(event.by)}: {undone.text}", undid=event.revision)


@wording.on(p.SettingsChanged)
def _settings_changed(party: Party, event: p.SettingsChanged) -> Lines:
    old, new = party.settings, event.settings
    if party.revision == 0:  # A party's first settings are no change.
        return
    changes = list(_rule_changes(old.rule_set, new.rule_set, bool(party.playing)))
    if old.drinks != new.drinks:
        changes.append(f"Drinks are {'on' if new.drinks else 'off'}, from now")
    if old.pace != new.pace:
        changes.append(f"The pace is {PACE_LABELS[new.pace].lower()}, from now")
    if old.table != new.table:
        changes.append(f"The table is now: {TABLES[new.table].label.lower()}")
    yield from (Line("notice", change) for change in changes)


def _rule_changes(old: RuleSet, new: RuleSet, mid_round: bool) -> Iterator[str]:
    if house := list(differences(new.house_rules, old.house_rules).values()):
        what = ", ".join(house) if len(house) <= 3 else f"{len(house)} house rules changed"
        yield f"{what}, from {'the next round' if mid_round else 'the next deal'}"
    before, after = ({rule for rule in each.drinking_rules if rule.on} for each in (old, new))
    added, dropped = list(after - before), list(before - after)
    if len(added) == 1 and len(dropped) <= 1:
        yield f"From now: {added[0].sentence()}"
    elif len(dropped) == 1 and not added:
        yield f"Drinking rule off, from now: {dropped[0].label}"
    elif added or dropped:
        yield "New drinking rules, from now"
