"""Builds this system's app in `dist`, and packs it into the one file that hosts download."""

import argparse
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

from tools.app import downloads

PROJECT = Path(__file__).resolve().parent.parent
LARGEST_DOWNLOAD = 120_000_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.build_app", description=__doc__)
    parser.add_argument("--no-download", action="store_true", help="build the app, and don't pack it")
    options, dist = parser.parse_args(), PROJECT / "dist"
    with tempfile.TemporaryDirectory() as scratch:
        places = ["--distpath", str(dist), "--workpath", scratch]
        spec = PROJECT / "tools/app/partyuno.spec"
        PyInstaller.__main__.run([str(spec), *places, "--noconfirm", "--log-level", "WARN"])
    if options.no_download:
        return
    download = downloads.pack(dist)
    print(f"{download}: {download.stat().st_size / 1e6:.0f} MB")
    if download.stat().st_size >= LARGEST_DOWNLOAD:
        sys.exit(f"That is over the limit of {LARGEST_DOWNLOAD / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
