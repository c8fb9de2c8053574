"""How the server was asked to run."""

from pathlib import Path

from msgspec import Struct
from platformdirs import user_data_path


class Options(Struct, frozen=True):
    host: str
    port: int | None
    data: Path | None
    public_url: str | None
    keep_days: int
    open_browser: bool
    rate_limit: bool
    proxies: int | None = None  # Unless it is given, one proxy on this machine is believed.

    @property
    def folder(self) -> Path:
        return self.data or user_data_path("partyuno", appauthor=False)

    @property
    def falls_back_to_ipv6(self) -> bool:
        """A host who names an address gets only that one."""
        return self.host == "0.0.0.0" and not self.public_url
