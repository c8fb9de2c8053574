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
