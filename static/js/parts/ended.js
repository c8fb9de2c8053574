import { h } from "../lib/dom.js";

/** @param {string} message */
export function partyEnded(message) {
  return h(
    "div.centered.stack",
    null,
    h("h2", null, message),
    h("a.button.button--main", { href: "/" }, "Back to the start"),
  );
}
