"""Ways past what a screen shows for a few seconds, for tests that are about what comes after it."""

TAP_NEXT = """() => {
    for (let next; (next = document.querySelector(".scene__foot button")); ) next.click();
}"""
# The page's clock runs ahead only while it is updated, so nothing else that it times is touched.
_RUN_OUT = """async () => {
    const entry = document.querySelector("script[src]").src;
    const { update } = await import(entry.replace(/pages\\/\\w+/, "lib/state"));
    const passing = ".scene, .tv .call, .deal, .news--notice, .top-bar__notice";
    const { now } = Date;
    for (let minutes = 1; minutes < 20 && document.querySelector(passing); minutes++) {
        Date.now = () => now() + 60000 * minutes;
        update();
    }
    Date.now = now;
    update();
}"""


def let_pass(page):
    """The drinks, notices and scenes that a page has queued run out at once."""
    page.evaluate(_RUN_OUT)
    return page


def recap(page):
    """The recap, once the round has ended on this page, and without waiting through the scenes before it."""
    page.locator(".scene, .recap").first.wait_for()
    # In the page, since a scene may end by itself before a tap from here would land.
    page.evaluate(_RUN_OUT if "/tv/" in page.url else TAP_NEXT)
    return page.locator(".recap")
