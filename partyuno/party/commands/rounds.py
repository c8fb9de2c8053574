"""Starting, pausing and ending rounds, and keeping a round's seats in step with the party's."""

from partyuno.party.commands import types as c
from partyuno.party.commands.context import Handlers, Request
from partyuno.party.state import events as p
from partyuno.party.state.party import Party
from partyuno.uno import events as e
from partyuno.uno.deal import deal, draw_for_dealer
from partyuno.uno.digital import DigitalTable
from partyuno.uno.events import Events
from partyuno.uno.moves import SeatId
from partyuno.uno.refusal import Refusal

handlers = Handlers()


@handlers.on(c.StartRound, c.NextRound)
def _start_round(request: Request, _: c.StartRound | c.NextRound) -> Events:
    party, rules, kind = request.party, request.party.settings.rules.house_rules, request.party.settings.table
    if party.playing:
        raise Refusal("already_playing", "The round has already started.")
    # Anyone may deal the next round, so that a host who has wandered off stops nothing.
    if party.phase == "lobby" or party.night_over:
        request.require_host()
    if len(party.players()) < 2:
        more = "Invite someone, or add a bot." if kind == "digital" else "Invite someone, or add a name."
        raise Refusal("too_few_players", f"A round needs two players. {more}")

    if kind != "digital":
        yield p.Reported(request.sender.id, None, "")
        dealer = _next_dealer(party) or party.players()[-1]
        yield e.RoundStarted(kind, rules, dict.fromkeys(party.players(), rules.hand_size), dealer)
        return

    next_dealer = _next_dealer(party)
    if rules.shuffle_seats:
        yield p.SeatsOrdered(tuple(request.chance.shuffled(list(party.seats))))
    players = party.players()
    if next_dealer is None:
        yield (drawn := draw_for_dealer(players, request.chance))
        next_dealer = drawn.seat
    dealt = deal(players, rules, request.chance)
    yield e.RoundStarted(kind, rules, dict.fromkeys(players, rules.hand_size), next_dealer)
    yield from digital_table(request).open(dealt)


@handlers.on(c.EndRound)
def _end_round(request: Request, _: c.EndRound) -> Events:
    if request.table().round.table != "digital":
        yield p.Reported(request.sender.id, None, "")
    yield e.RoundEnded(winner=None)


@handlers.on(c.EndNight)
def _end_night(request: Request, _: c.EndNight) -> Events:
    if request.party.phase == "lobby":
        raise Refusal("not_started", "No round has been played yet.")
    if request.party.playing:
        yield e.RoundEnded(winner=None)
    yield p.NightEnded()


@handlers.on(c.Pause)
def _pause(request: Request, command: c.Pause) -> Events:
    request.table()
    if command.on != (request.party.paused_at is not None):
        yield p.PauseSet(command.on)


@handlers.on(c.Skip)
def _skip(request: Request, command: c.Skip) -> Events:
    table = request.table()
    if request.party.seat(command.target).id != table.round.turn:
        raise Refusal("not_on_turn", "{name} isn't on turn.", command.target)
    yield p.TurnSkipped(command.target)
    yield from table.skip_turn()


@handlers.on(c.Elapse)
def _elapse(request: Request, command: c.Elapse) -> Events:
    match command.clock:
        case "turn":
            yield from digital_table(request).time_out()
        case "round":
            yield e.BellRang()
        case "grace":
            yield p.GraceEnded()
        case "pick":
            yield p.PickClosed(request.party.picks[0].number)


def digital_table(request: Request) -> DigitalTable:
    table = request.table()
    assert isinstance(table, DigitalTable)
    return table


def follow_seats(request: Request, before: Party) -> Events:
    """Deals out whoever stopped playing, and deals in whoever began, whichever command did it."""
    party, round = request.party, request.party.playing
    same_round = before.playing and before.game.number == party.game.number
    if round is None or (same_round and party.seats is before.seats):
        return
    table, players = request.table(), party.players()
    for seat in round.seats:
        if seat not in players:
            yield from table.deal_out(seat)
            if round.ended:
                return
    # Whoever the cards could not serve on arrival waits for the next round.
    waiting = before.players() if round.table == "digital" else ()
    for seat in players:
        if seat not in round.seats and seat not in waiting:
            yield from table.deal_in(seat)
            if seat in round.seats and round.table == "digital" and round.turn:
                yield p.SeatsOrdered(_just_behind(party, seat, round.turn, round.clockwise))
    order = tuple(seat for seat in party.seats if seat in round.counts)
    if order != round.seats:
        yield e.Reseated(order)


def _just_behind(party: Party, joiner: SeatId, turn: SeatId, clockwise: bool) -> tuple[SeatId, ...]:
    order = [seat for seat in party.seats if seat != joiner]
    place = order.index(turn) + (0 if clockwise else 1)
    order.insert(place or len(order), joiner)
    return tuple(order)


def _next_dealer(party: Party) -> SeatId | None:
    last = party.game.round
    if last is None:
        return None
    order = list(party.seats if last.dealer in party.seats else last.seats)
    after = order.index(last.dealer) + 1 if last.dealer in order else 0
    players = party.players()
    return next((seat for seat in order[after:] + order[:after] if seat in players), players[0])
