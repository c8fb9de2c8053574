"""What only a host may see."""

from collections.abc import Container

from msgspec import Struct
from msgspec.structs import replace

from partyuno.drinking_rules.obstacles import Setup, is_for_another_box
from partyuno.drinks.events import RuleId
from partyuno.drinks.lines import GuestsLineKind
from partyuno.drinks.pace import OwnPace
from partyuno.party.state.game import Result
from partyuno.party.state.memo import remembered
from partyuno.party.state.party import Party
from partyuno.party.state.seats import HostKey, Sender
from partyuno.party.state.settings import Settings
from partyuno.party.views.drinking_rules import caveat, label, sentence
from partyuno.party.views.host_settings import SettingsView, settings_view
from partyuno.uno.moves import SeatId
from partyuno.words.encoded_once import EncodedOnce
from partyuno.words.text import Plural, Text, Words

_STARTED = Text("The screen that started the party")


class ClaimView(Struct, omit_defaults=True):
    number: int
    wants: str
    away: bool = False  # For a host: the device that asked has closed its page.
    to_players: bool = False  # For the device that asked: no host is connected, so the players decide.
    host_is_away: bool = False  # Likewise for that device, whoever decides.


class HostKeyView(Struct, omit_defaults=True):
    """A screen that hosts, other than by a seat."""

    number: int
    label: Text
    away: bool = False
    yours: bool = False
    may_revoke: bool = False


class RuleView(Struct):
    id: RuleId
    label: Words
    sentence: Text
    caveat: Text | None
    is_for_another_box: bool


class WrittenLine(Struct):
    seat: SeatId
    name: str
    deck: GuestsLineKind
    text: str
    waits: bool  # For a host to approve it.


class RoundView(Struct):
    winner: SeatId | None
    players: list[tuple[SeatId, str]]  # With their names, since some may have left.


class HostView(Struct):
    settings: SettingsView
    drinking_rules: EncodedOnce[list[RuleView]]
    claims: list[ClaimView]
    screens: list[HostKeyView]
    own_paces: dict[SeatId, OwnPace]  # Of phoneless seats alone.
    is_trusted: bool  # Otherwise guests chose them, and they are shown no private choice or written line.
    key_has_moved: bool  # With their seat, so that their request's second key is a host's.
    outranked_by: list[SeatId]  # Those whom they can't remove.
    rounds: list[RoundView]  # Tonight's, at a table where a winner can be wrong.
    had_drinks: bool
    last_call: Text | None  # Asked at each round's end, until a host deals.
    written: list[WrittenLine]


def host_view(party: Party, sender: Sender, online: Container[str]) -> HostView:
    drinks, is_trusted = party.drinks, sender.is_trusted
    waiting = [line for line in drinks.unused_lines() if line.waits(party.settings.drinks)]
    return HostView(
        settings=settings_view(party.settings),
        drinking_rules=_rule_views(party.settings, drinks.rule_ids, party.setup),
        claims=[
            ClaimView(claim.number, claim.wants, claim.key_hash not in online)
            for claim in party.people.claims
        ],
        screens=_screens(party, sender, online),
        own_paces={
            id: drinks.tabs[id].own_pace
            for id, seat in party.seats.items()
            if seat.kind == "phoneless" and is_trusted
        },
        is_trusted=is_trusted,
        key_has_moved=bool((key := party.people.host_keys.get(sender.key_hash)) and key.has_moved),
        outranked_by=[
            id for id, seat in party.seats.items() if seat.host and not party.people.may_remove(sender, seat)
        ],
        rounds=[] if party.traits.holds_cards else [_round(party, result) for result in party.game.results],
        had_drinks=party.had_drinks,
        last_call=_last_call(party),
        written=[
            WrittenLine(line.seat, party.name(line.seat), line.deck, line.text, line in waiting)
            for line in drinks.written
            if is_trusted
        ],
    )


def _round(party: Party, result: Result) -> RoundView:
    players = dict.fromkeys(filter(None, (*result.players, result.winner)))
    return RoundView(result.winner, [(seat, party.name(seat)) for seat in players])


def _last_call(party: Party) -> Text | None:
    asked = party.drinks.last_call
    if not (asked and asked.is_asking) or party.playing:
        return None
    return Plural(
        "Last call: the first drink was over {count} hour ago.",
        "Last call: the first drink was over {count} hours ago.",
        asked.hours,
    )


def _screens(party: Party, sender: Sender, online: Container[str]) -> list[HostKeyView]:
    seated = {seat.host_key for seat in party.seats.values()}
    return [
        HostKeyView(
            key.number,
            _how_it_hosts(key),
            away=key_hash not in online,
            yours=key.number == sender.host_key,
            may_revoke=party.people.may_revoke(sender, key),
        )
        for key_hash, key in party.people.host_keys.items()
        if key.number not in seated
    ]


def _how_it_hosts(key: HostKey) -> Text:
    if key.claim is not None:
        return Text("The screen that showed {number}", number=key.claim)
    return _STARTED if key.started_the_party else Text("A screen that used the recovery link")


@remembered
def _rule_views(settings: Settings, ids: tuple[RuleId, ...], setup: Setup) -> EncodedOnce[list[RuleView]]:
    chosen = replace(setup, table=settings.table, house_rules=settings.rule_set.house_rules)
    views = [
        RuleView(
            id,
            label(rule),
            sentence(rule if settings.drinks else rule.without_drinks() or rule, settings.pace),
            caveat(rule, chosen, settings.pace),
            is_for_another_box(rule, chosen.house_rules.box),
        )
        for id, rule in zip(ids, settings.rule_set.drinking_rules, strict=True)
    ]
    return EncodedOnce(views)
