"""Opening a page in the computer's browser."""

import threading
import webbrowser
from contextlib import suppress

# One of these would take over the terminal, and it can't run the pages anyway.
_TEXT_BROWSERS = ("www-browser", "links", "elinks", "lynx", "w3m")


def open_in_browser(url: str) -> threading.Thread:
    """On a thread of its own, since opening a browser can block until that browser exits."""

    def open_graphical() -> None:
        with suppress(webbrowser.Error):
            browser = webbrowser.get()
            if getattr(browser, "name", "") not in _TEXT_BROWSERS:
                browser.open(url)

    thread = threading.Thread(target=open_graphical, daemon=True)
    thread.start()
    return thread
