"""The static files, read and compressed once, and the version that tells a page that it is out of date."""

import gzip
import hashlib
from pathlib import Path

from msgspec import Struct

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has the two folders inside the package, a checkout beside it.
ROOT = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent

# Not `mimetypes`: on Windows the registry can call JavaScript text/plain, which stops modules.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Asset(Struct, frozen=True):
    type: str
    plain: bytes
    gzipped: bytes


class Assets:
    def __init__(self) -> None:
        static = ROOT / "static"
        self.files: dict[str, Asset] = {}
        digest = hashlib.sha256()
        for path in sorted(
            [*static.rglob("*.*"), *ROOT.glob("templates/**/*.html"), *_PACKAGE.rglob("*.p[yo]")]
        ):
            digest.update(content := path.read_bytes())
            if path.suffix in _TYPES:
                asset = Asset(_TYPES[path.suffix], content, gzip.compress(content))
                self.files[path.relative_to(static).as_posix()] = asset
        self.version = digest.hexdigest()[:10]
