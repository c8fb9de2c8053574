import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { addressAndCode, qrCode } from "../parts/invite.js";
import { rulesInForce, rulesTitle } from "../parts/rules-in-force.js";

const RULES_SHOWN = 9;

/** @param {View} view */
export function side(view) {
  const lines = view.feed.map(({ number, text, by, callout }) =>
    h(
      "li",
      { key: number, class: { feed__drink: callout } },
      text,
      by && h("small", null, " ", t("· logged by {name}", { name: by })),
    ),
  );
  return h(
    "aside.side",
    null,
    h(
      "section.side__rules",
      { "aria-label": t("Rules in force") },
      h("h2.eyebrow", null, rulesTitle(view)),
      rulesInForce(view, RULES_SHOWN),
    ),
    h("ol.feed", { "aria-label": t("What just happened") }, lines.reverse()),
    view.locked
      ? h("p.muted", null, t("The party is locked."))
      : h("div.side__invite", null, qrCode(), addressAndCode()),
  );
}
