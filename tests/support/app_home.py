"""A made-up home for the app: its own folders, and a browser that only notes what it was asked to open."""

import sys

from tests.support.server import eventually, lasting_port


class AppHome:
    def __init__(self, folder):
        self.data, self.port, self._opened = folder / "data", lasting_port(443), folder / "opened.txt"
        self.url = f"http://127.0.0.1:{self.port}"
        self._opened.touch()
        if sys.platform == "win32":
            (browser := folder / "browser.bat").write_text(f'@echo %1>> "{self._opened}"\n')
        else:
            (browser := folder / "browser").write_text(f'#!/bin/sh\necho "$1" >> "{self._opened}"\n')
            browser.chmod(0o700)
        self.variables = {
            "PARTYUNO_HOST": "127.0.0.1",
            "PARTYUNO_PORT": str(self.port),
            "PARTYUNO_DATA": str(self.data),
            "BROWSER": str(browser),
            "HOME": str(folder),
            "XDG_STATE_HOME": str(folder / "state"),
        }

    def opened(self, count):
        """The addresses, once there are that many."""
        return eventually(
            lambda: len(lines := self._opened.read_text().split()) >= count and lines, "a browser"
        )
