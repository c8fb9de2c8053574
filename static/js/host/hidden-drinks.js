// Words that ask for a shot or a whole drink, on a rule whose amount says otherwise.

import { h } from "../lib/dom.js";
import { hostCatalog } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button } from "../parts/controls.js";

/** @param {string | undefined} text @returns {"shots" | "finish" | undefined} */
export function amountNamedIn(text = "") {
  return /** @type {const} */ (["shots", "finish"]).find((amount) =>
    new RegExp(hostCatalog.hidden_drinks[amount], "i").test(text),
  );
}

/**
 * What to tell the host, and the rule with the amount that its words name.
 * @param {DrinkingRule} rule @returns {{warning: string, offer: string, fixed: DrinkingRule} | null}
 */
export function hiddenDrink(rule) {
  const onlyAsks = rule.who === "voted" && /\?\s*$/.test(rule.text || "");
  const named = !onlyAsks && amountNamedIn(rule.text);
  if (!named || rule.shots || rule.finish) return null;
  const words = rule.text || "";
  const bare = { ...rule, sips: undefined, per_card: undefined, dare: undefined, makes_rule: undefined };
  return named === "shots"
    ? {
        warning: t("“{words}” sounds like a shot, but the pace and the forecast don't count it as one.", {
          words,
        }),
        offer: t("Count it as a shot"),
        fixed: { ...bare, shots: 1 },
      }
    : {
        warning: t(
          "“{words}” sounds like a whole drink, but the pace and the forecast don't count it as one.",
          { words },
        ),
        offer: t("Count it as a whole drink"),
        fixed: { ...bare, finish: true },
      };
}

/** @param {DrinkingRule} rule @param {(fixed: DrinkingRule) => unknown} accept */
export function hiddenDrinkNote(rule, accept) {
  const found = hiddenDrink(rule);
  return (
    found &&
    h(
      "div.note.stack",
      null,
      h("p", null, found.warning),
      button(found.offer, () => accept(found.fixed)),
    )
  );
}
