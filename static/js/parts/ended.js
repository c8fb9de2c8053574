import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @param {string} message */
export function partyEnded(message) {
  return h(
    "div.centered.stack",
    null,
    h("h2", null, message),
    h("a.button.button--main", { href: "/" }, t("Back to the start")),
  );
}

/** Opened from the home screen, a page has no address bar and no Back. */
export function wayHome() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return isInstalled && h("a.button", { href: "/" }, t("Back to the start"));
}
