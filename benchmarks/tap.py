"""From a tap on a phone to the frame that shows the server's answer, in Chromium slowed fourfold."""

import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.support.browser import Devices, launch
from tests.support.server import Server

TAPS = 100
READY = ".is-playable:not([data-card^=wild]), .action--draw.is-ready, .action--pass.is-ready"

# A message posted from an animation frame is delivered once that frame has been painted.
TIME_THE_NEXT_TAP = """() => {
    window.answered = new Promise((resolve) => addEventListener("click", (click) => {
        const changes = new MutationObserver(() => {
            changes.disconnect();
            requestAnimationFrame(() => {
                const { port1, port2 } = new MessageChannel();
                port1.onmessage = () => resolve(performance.now() - click.timeStamp);
                port2.postMessage(null);
            });
        });
        changes.observe(document.querySelector(".hand"), { childList: true });
    }, { once: true, capture: true }));
}"""


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), "--no-rate-limit") as server,
        sync_playwright() as playwright,
    ):
        party = server.party(*"ABCDEF", preset="drunk")
        me, page = (
            party.phones[0],
            Devices(launch(playwright), server).seated(
                party.code, party.phones[0].key, (390, 844), reduced_motion="no-preference"
            ),
        )
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        times: list[float] = []
        while len(times) < TAPS:
            for phone in party.phones:
                phone.sync()
            if party.host.sync()["phase"] != "playing":
                party.host.do("start_round")
            elif (
                party.on_turn() is me
                and len(me.view["you"]["hand"]) > 1
                and "color" not in me.view["you"]["moves"][0]
            ):
                page.wait_for_timeout(700)
                page.evaluate(TIME_THE_NEXT_TAP)
                page.locator(READY).first.tap()
                times.append(page.evaluate("answered"))
            else:
                party.move()
        p95 = quantiles(times, n=20)[-1]
        print(f"{TAPS} taps: median {median(times):.0f} ms, p95 {p95:.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
