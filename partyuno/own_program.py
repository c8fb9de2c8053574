"""How this program starts another process of itself, whether it is the app or a Python package."""

import sys

IS_APP: bool = getattr(sys, "frozen", False)  # PyInstaller sets this.


def own_command(*arguments: str) -> list[str]:
    # -P keeps the current folder off the import path.
    return [sys.executable, *([] if IS_APP else ["-P", "-m", "partyuno"]), *arguments]
