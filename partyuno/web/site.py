"""What the routes and the sockets share."""

from wsgiref.types import WSGIEnvironment

from flask import current_app, request
from msgspec import Struct

from partyuno.live.batches import Batches
from partyuno.live.codes import code_from, hashed
from partyuno.live.parties import Parties
from partyuno.live.running import RunningParty
from partyuno.uno.refusal import Refusal
from partyuno.web.addresses import GuestAddress, guest_addresses
from partyuno.web.assets import Assets
from partyuno.web.camera.reader_process import ReaderProcess
from partyuno.web.camera.secure_port import SecurePort
from partyuno.web.forecaster import Forecaster
from partyuno.web.languages import Languages
from partyuno.web.limits import WRONG_CODES, Limiter
from partyuno.web.options import Options
from partyuno.web.origins import client_address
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

    def find_party(self, typed: str, environ: WSGIEnvironment, key: str = "") -> RunningParty:
        """A guesser is refused right codes too, or the refusal would give them away. A key is no guess."""
        running = self.parties.running.get(code_from(typed) or "")
        if not (running and running.party.sender(hashed(key))):
            self.limiter.check(WRONG_CODES, client_address(environ, self.options))
        try:
            return self.parties.find(typed)
        except Refusal:
            if code_from(typed):
                self.limiter.spend(WRONG_CODES, client_address(environ, self.options))
            raise

    def is_stored(self, code: str, environ: WSGIEnvironment) -> bool:
        self.limiter.check(WRONG_CODES, client_address(environ, self.options))
        if not (stored := self.parties.is_stored(code)):
            self.limiter.spend(WRONG_CODES, client_address(environ, self.options))
        return stored


def site() -> Site:
    found: Site = current_app.extensions["partyuno"]
    return found


def client() -> str:
    """Of the request in hand."""
    return client_address(request.environ, site().options)


def addresses_for(running: RunningParty) -> list[GuestAddress]:
    """Only the party's own people add an address, so that a stranger can't put one before the host."""
    in_use = (screen.origin for screen in running.audience.screens if screen.key_hash in running.party.keys)
    return guest_addresses(request.environ, site().options, in_use)


def language() -> Language:
    """Of the request in hand. A page's own requests name its language, whatever another tab chose."""
    chosen = "" if request.path.startswith("/api/") else request.cookies.get("partyuno.lang", "")
    return site().languages.chosen_by(f"{chosen},{request.headers.get('Accept-Language', '')}")
