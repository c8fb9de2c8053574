import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** Shown wherever a pace is chosen. */
export function whatASipIs() {
  return h("small", { key: "sip" }, t("A sip is of beer or a long drink, never spirits."));
}
