"""Packs a built app into the kind of file that its system's users expect."""

import platform
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
ICON = HERE.parent.parent / "static/art/icon-512.png"


def pack(dist: Path) -> Path:
    return {"win32": _installer, "darwin": _disk_image}.get(sys.platform, _archive)(dist)


def _installer(dist: Path) -> Path:
    """Not a zip: Windows lets people double-click inside one, where the app can't find its files."""
    download = dist / "partyuno-windows-setup.exe"
    with tempfile.TemporaryDirectory() as scratch:
        Image.open(ICON).save(icon := Path(scratch, "icon.ico"))
        names = {"APP": dist / "partyuno", "OUT": download, "ICON": icon, "VERSION": version("partyuno")}
        defined = [f"-D{name}={value}" for name, value in names.items()]
        subprocess.run(["makensis", "-V2", *defined, str(HERE / "installer.nsi")], check=True)
    return download


def _disk_image(dist: Path) -> Path:
    download = dist / f"partyuno-mac-{'apple-silicon' if platform.machine() == 'arm64' else 'intel'}.dmg"
    with tempfile.TemporaryDirectory() as shown:
        shutil.copytree(dist / "partyuno.app", Path(shown, "partyuno.app"), symlinks=True)
        Path(shown, "Applications").symlink_to("/Applications")
        command = ["hdiutil", "create", "-ov", "-volname", "partyuno", "-format", "ULMO", "-srcfolder", shown]
        subprocess.run([*command, str(download)], check=True)
    return download


def _archive(dist: Path) -> Path:
    """Not a zip: the app has links and programs, whose modes a zip would lose."""
    download = dist / f"partyuno-linux-{platform.machine()}.tar.xz"
    packing = ["--use-compress-program", "xz -3 --threads=0", "--owner=0", "--group=0", "--numeric-owner"]
    subprocess.run(["tar", "--create", *packing, "--file", download, "-C", dist, "partyuno"], check=True)
    return download
