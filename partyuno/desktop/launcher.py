"""What a double click does: it starts the server, opens the browser, and says what is going on."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from partyuno.browser import open_in_browser
from partyuno.desktop.log_file import show_in_file_manager
from partyuno.desktop.server_process import ServerProcess
from partyuno.desktop.status import AlreadyRunning, Failed, Running, Started, Status
from partyuno.desktop.window import Choice, Window
from partyuno.live.database import set_aside
from partyuno.words.language import Language
from partyuno.words.text import Text

CHECK_MILLISECONDS = 30
DOUBLE_CLICK_SECONDS = 0.6
BROWSER_START_SECONDS = 5

logger = logging.getLogger(__name__)


class Launcher:
    def __init__(self, window: Window, server: ServerProcess, language: Language, log: Path) -> None:
        self._window, self._server, self._language, self._log = window, server, language, log
        self._party_link: str | None = None
        self._address = ""
        self._has_a_round_on = False
        self._is_explained = False  # The server said why it is ending.
        self._chosen_at = -DOUBLE_CLICK_SECONDS
        window.on_request(to_quit=self._ask_to_quit, to_reopen=self._reopen)
        self._show_starting()
        self._check_the_server()

    def _check_the_server(self) -> None:
        self._window.root.after(CHECK_MILLISECONDS, self._check_the_server)
        while not self._server.statuses.empty():
            self._hear(self._server.statuses.get())

    def _hear(self, status: Status | None) -> None:
        match status:
            case Running():
                self._has_a_round_on = status.has_a_round_on
            case Started():
                self._party_link, self._address = status.party_link, status.address
                if status.first_page:
                    open_in_browser(status.first_page)
                self._show_running()
            case AlreadyRunning():
                logger.info("Another partyuno is running, so that one is opened")
                self._window.root.withdraw()
                open_in_browser(status.party_link).join(BROWSER_START_SECONDS)
                self._is_explained = True
                self._quit()
            case Failed(unreadable_file=str(path)):
                self._show_fault(
                    Text("partyuno can't start"),
                    Text(
                        "The saved parties are damaged, or are from a newer partyuno. "
                        "You can start without them. Nothing is deleted."
                    ),
                    self._choice(Text("Start without them"), lambda: self._start_without(Path(path))),
                )
            case Failed():
                self._show_fault(Text("partyuno can't start"), Text(status.message, **status.parameters))
            case None if self._party_link:
                self._show_fault(
                    Text("partyuno has stopped"), Text("Your party is saved. Start it again to go on.")
                )
            case None if not self._is_explained:
                self._show_fault(
                    Text("partyuno can't start"), Text("Something went wrong. The log says what.")
                )

    def _show_starting(self) -> None:
        self._show(Text("Starting…"), Text("The start page opens in your browser."))

    def _show_running(self) -> None:
        self._show(
            Text("partyuno is running"),
            Text(
                "The party is in your browser, at {address}. Keep this window open while you play.",
                address=self._address,
            ),
            self._choice(Text("Open the party"), self._open_the_party),
            self._choice(Text("Quit"), self._ask_to_quit),
            self._choice(Text("Show the log"), self._show_the_log),
        )

    def _show_fault(self, heading: Text, words: Text, *first: Choice) -> None:
        self._party_link, self._has_a_round_on, self._is_explained = None, False, True
        self._show(
            heading,
            words,
            *first,
            self._choice(Text("Try again"), self._start_again),
            self._choice(Text("Quit"), self._quit),
            self._choice(Text("Show the log"), self._show_the_log),
        )

    def _ask_to_quit(self) -> None:
        if not self._has_a_round_on:
            self._quit()
            return
        # A second click on Quit lands on the second button, however slow it is.
        self._show(
            Text("Quit during a round?"),
            Text("Every phone is cut off until you start partyuno again. The party is saved."),
            self._choice(Text("Quit"), self._quit),
            self._choice(Text("Keep playing"), self._show_running),
            main=1,
        )

    def _open_the_party(self) -> None:
        if self._party_link:
            open_in_browser(self._party_link)

    def _reopen(self) -> None:
        self._window.root.deiconify()
        self._open_the_party()

    def _show_the_log(self) -> None:
        show_in_file_manager(self._log)

    def _start_without(self, database: Path) -> None:
        with suppress(OSError):  # The next start then fails too, and says so.
            set_aside(database)
        self._start_again()

    def _start_again(self) -> None:
        self._server.stop()
        self._server, self._is_explained = ServerProcess(), False
        self._show_starting()

    def _quit(self) -> None:
        self._window.root.withdraw()
        self._server.stop()
        self._window.root.quit()

    def _choice(self, label: Text, run: Callable[[], object]) -> Choice:
        def run_once() -> None:
            # The second half of a double click would land on whatever the first half brought up.
            if time.monotonic() - self._chosen_at > DOUBLE_CLICK_SECONDS:
                self._chosen_at = time.monotonic()
                run()

        return Choice(self._language.word(label), run_once)

    def _show(self, heading: Text, words: Text, *choices: Choice, main: int = 0) -> None:
        self._window.show(self._language.word(heading), self._language.word(words), choices, main)
