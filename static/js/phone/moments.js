// The phone at a table that reports only what costs a drink.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button } from "../parts/controls.js";
import { askRoundEnd } from "../parts/round-end.js";
import { countdown } from "../parts/timer.js";
import { notice } from "./notice.js";
import { picker } from "./picker.js";
import { forSubject, fromMe, lastReport, nameChip, namedSeat, report } from "./reports.js";

/** @param {View} view */
export function momentsScreen(view) {
  /** @param {string} moment @param {number} [rule_id] */
  const reporting = (moment, rule_id) => () =>
    forSubject(view, (target) => report({ type: "report", moment, rule_id, target }));
  const small = [
    button(explained(t("Same card"), t("played on its twin")), reporting("identical_played")),
    button(explained(t("Missed UNO"), t("and got caught")), reporting("uno_missed")),
    button(explained(t("Asked a rule"), t("out loud")), reporting("rules_asked")),
    button(t("Round over"), () => askRoundEnd(namedSeat())),
    view.rules.buttons.map(({ label, moment, rule_id }) =>
      button(label, reporting(moment, rule_id), { key: `${moment} ${rule_id}` }),
    ),
  ];
  return [
    notice(view),
    lastReport(view),
    h(
      "div.phone__seats.scrolls",
      { role: "group", "aria-label": t("Who it happened to") },
      h(
        "p.eyebrow",
        null,
        view.paused ? t("Paused") : t("Who did it happen to?"),
        countdown(view, view.round_timer),
      ),
      h(
        "div.chips",
        null,
        fromMe(view).map((seat) => nameChip(view, seat)),
      ),
    ),
    picker(view),
    h("div.phone__pad.scrolls", null, h("div.moments", null, small)),
    h(
      "div.phone__actions",
      null,
      h(
        "button.big.big--draw",
        { onclick: reporting("no_match") },
        explained(t("No card"), t("had to draw")),
      ),
      h(
        "button.big.big--skip",
        { onclick: reporting("turn_lost") },
        explained(t("Skipped, +2,\u00a0+4"), t("lost the turn")),
      ),
    ),
  ];
}

/** @param {string} label @param {string} meaning */
function explained(label, meaning) {
  return [label, h("small", { "aria-hidden": true }, meaning)];
}
