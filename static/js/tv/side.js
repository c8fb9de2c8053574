import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { glass } from "../parts/glass.js";
import { addressAndCode, qrCode } from "../parts/invite.js";
import { loggedBy } from "../parts/logged-by.js";
import { rulesTitle } from "../parts/rules-in-force.js";
import { pageOfRules } from "./pages-of-rules.js";

const RULES_SHOWN = 12;

/** @param {View} view */
export function side(view) {
  const lines = view.feed.map(({ number, text, by, callout }) =>
    h("li", { key: number, class: { feed__drink: callout } }, by ? loggedBy(text, by) : text),
  );
  return h(
    "aside.side",
    null,
    h(
      "section.side__rules",
      { "aria-label": t("Rules in force") },
      h("h2.eyebrow", null, rulesTitle(view)),
      view.glass &&
        view.glass.size > 1 &&
        h("p.side__glass", null, glass(view.glass.size, view.glass.size), view.glass.told),
      pageOfRules(view, RULES_SHOWN),
    ),
    h("ol.feed", { "aria-label": t("What just happened") }, lines.reverse()),
    view.locked
      ? h("p.muted", null, t("The party is locked."))
      : h("div.side__invite", null, qrCode(), addressAndCode()),
  );
}
