"""What the routes and the sockets share."""

from collections.abc import Collection
from wsgiref.types import WSGIEnvironment

from flask import current_app, request
from msgspec import Struct

from partyuno.live.batches import Batches
from partyuno.live.codes import code_from, hashed
from partyuno.live.parties import Parties, unknown_party
from partyuno.live.running import RunningParty
from partyuno.web import passes
from partyuno.web.assets import Assets
from partyuno.web.chores.forecaster import Forecaster
from partyuno.web.chores.reader_process import ReaderProcess
from partyuno.web.languages import Languages
from partyuno.web.limits import WRONG_CODES, Limiter
from partyuno.web.network.addresses import GuestAddress, guest_addresses
from partyuno.web.network.origins import client_address
from partyuno.web.network.secure_port import SecurePort
from partyuno.web.options import Options
from partyuno.words.language import Language


class Site(Struct, frozen=True):
    options: Options
    parties: Parties
    batches: Batches
    assets: Assets
    languages: Languages
    limiter: Limiter
    forecaster: Forecaster
    recovery_token: str
    reader_process: ReaderProcess
    secure_port: SecurePort

    def find_party(self, typed: str, environ: WSGIEnvironment, *keys: str) -> RunningParty:
        """A closed party is unknown to a code alone, and a member's key opens it again."""
        if not self.lets_in(typed, environ, keys):
            raise unknown_party(typed)
        running = self.parties.find(typed)
        if any(hashed(key) in running.party.people.keys for key in keys):
            self.parties.note_a_member(running)
        return running

    def lets_in(self, typed: str, environ: WSGIEnvironment, keys: Collection[str]) -> bool:
        """A guesser is refused right codes too, or the refusal would give them away. A key is no guess."""
        code, key_hashes = code_from(typed) or "", [hashed(key) for key in keys if key]
        if key_hashes and self.parties.admits_any(code, key_hashes):
            return True
        is_open, address = self.parties.is_open(code), client_address(environ, self.options)
        if not (passes.is_held(environ, code, self.recovery_token) and is_open):
            self.limiter.check(WRONG_CODES, address)
        if is_open:
            return True
        if key_hashes:
            self.parties.learn_keys(code)
            if self.parties.admits_any(code, key_hashes):
                return True
        if code:
            self.limiter.spend(WRONG_CODES, address)
        return False


def site() -> Site:
    found: Site = current_app.extensions["partyuno"]
    return found


def client() -> str:
    """Of the request in hand."""
    return client_address(request.environ, site().options)


def addresses_for(running: RunningParty) -> list[GuestAddress]:
    """Only the party's own people add an address, so that a stranger can't put one before the host."""
    in_use = (
        screen.origin for screen in running.audience.screens if screen.key_hash in running.party.people.keys
    )
    return guest_addresses(request.environ, site().options, in_use)


def language() -> Language:
    """Of the request in hand. A page's own requests name its language, whatever another tab chose."""
    chosen = "" if request.path.startswith("/api/") else request.cookies.get("partyuno.lang", "")
    return site().languages.chosen_by(f"{chosen},{request.headers.get('Accept-Language', '')}")
