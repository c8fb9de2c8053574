"""The moments that a drinking rule can listen for, and the public events that make them."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from partyuno.drinks.events import RuleBroken, RulesAsked
from partyuno.uno import events as e
from partyuno.uno.cards import Card, card_name, with_article
from partyuno.uno.moves import SeatId


class Trigger(Struct, frozen=True):
    phrase: str  # Completes "When someone …".
    label: str  # On a button, and in the list of rules in force.
    counts_cards: bool = False


TRIGGERS = {
    "turn_lost": Trigger("loses a turn", "Lost turn"),
    "no_match": Trigger("has to draw", "No card", counts_cards=True),
    "uno_missed": Trigger("is caught without UNO", "Missed UNO"),
    "identical_played": Trigger("plays the same card again", "Same card"),
    "rules_asked": Trigger("asks about the rules", "Asked a rule"),
    "most_cards": Trigger("ends with the most cards", "Most cards", counts_cards=True),
    "card_played": Trigger("plays a card", "Card played"),
    "penalty_drawn": Trigger("draws a penalty", "Penalty", counts_cards=True),
    "uno_called": Trigger("calls UNO", "Called UNO"),
    "challenge_lost": Trigger("loses a challenge", "Lost a challenge"),
    "jumped_in": Trigger("jumps in", "Jumped in"),
    "hands_swapped": Trigger("swaps hands", "Swapped hands"),
    "round_won": Trigger("wins a round", "Round won"),
    "called_out": Trigger("is called out", "Called out"),
}

LOSSES: dict[e.LossCause, str] = {
    "skip": "got skipped",
    "reverse": "got skipped by a Reverse",
    "draw2": "got hit by a Draw Two",
    "draw4": "got hit by a Wild Draw Four",
    "stack": "took the whole penalty",
    "challenge": "challenged and lost the turn",
    "timeout": "ran out of time",
    "reported": "lost a turn",
}


class Moment(Struct, frozen=True):
    when: str
    seat: SeatId
    why: str  # Follows the player's name.
    card: Card | None = None
    cards: int | None = None
    rule: int | None = None


def moments_in(event: e.Event, cards_held: Mapping[SeatId, int]) -> Iterator[Moment]:
    match event:
        case e.CardPlayed(seat, card):
            yield Moment("card_played", seat, f"played {with_article(card_name(card))}", card)
        case e.CardsDrawn(seat, count, "no_match"):
            yield Moment("no_match", seat, "had no card to play", cards=count)
        case e.CardsDrawn(seat, count, "penalty" | "uno_missed") if count != 0:
            yield Moment("penalty_drawn", seat, "drew a penalty", cards=count)
        case e.TurnLost(seat, cause):
            yield Moment("turn_lost", seat, LOSSES[cause])
        case e.IdenticalPlayed(seat):
            yield Moment("identical_played", seat, "played the same card again")
        case e.UnoCalled(seat):
            yield Moment("uno_called", seat, "called UNO")
        case e.UnoMissed(seat):
            yield Moment("uno_missed", seat, "forgot to call UNO")
        case e.ChallengeLost(seat, bluffed):
            yield Moment("challenge_lost", seat, "was caught bluffing" if bluffed else "lost a challenge")
        case e.JumpedIn(seat):
            yield Moment("jumped_in", seat, "jumped in")
        case e.HandsSwapped(seat):
            yield Moment("hands_swapped", seat, "swapped hands")
        case e.RoundEnded(winner, most_cards):
            if winner:
                yield Moment("round_won", winner, "won the round")
            for seat in most_cards:
                yield Moment("most_cards", seat, "had the most cards", cards=cards_held.get(seat))
        case RulesAsked(seat):
            yield Moment("rules_asked", seat, "asked about the rules")
        case RuleBroken(seat, rule):
            yield Moment("called_out", seat, "was called out", rule=rule)
