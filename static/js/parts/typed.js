import { h } from "../lib/dom.js";
import { dotted, t } from "../lib/words.js";

/** Under words that someone typed. Every screen shows the same, so none gives a private choice away. @param {View} view */
export function typedWords({ rules }) {
  return dotted([t("Written here"), rules.drinks && t("If it's a drink, water counts.")]);
}

/** @param {View} view @param {unknown} isTyped */
export function typedNote(view, isTyped) {
  return Boolean(isTyped) && h("small.typed-note", null, typedWords(view));
}
