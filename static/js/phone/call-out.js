// Calling someone out, where the screen has no room for a button for each reason.

import { h } from "../lib/dom.js";
import { latest } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { countsCards, holdsCards } from "../lib/traits.js";
import { t } from "../lib/words.js";
import { seatButton } from "../parts/seat.js";
import { report, reportList } from "./reports.js";

/** @type {Button} */
const ASKED_ALOUD = { label: t("Asked a rule aloud"), moment: "rules_asked" };

/** @param {View} view */
export function canCallOut(view) {
  const worthIt = view.rules.drinks || view.rules.buttons.length > 0;
  return (
    worthIt &&
    view.phase !== "lobby" &&
    Boolean(view.you || view.host) &&
    (countsCards(view) || view.phase !== "playing")
  );
}

/** @param {View} view */
function callOuts(view) {
  return view.rules.buttons.filter(({ moment }) => moment === "called_out");
}

export function openCallOut() {
  /** @type {number | undefined} A rule's id. */
  let chosen = (callOuts(latest())[0] || ASKED_ALOUD).rule_id;
  const body = () => {
    const view = latest();
    const moment = chosen === undefined ? ASKED_ALOUD.moment : "called_out";
    const reasonChips = [...callOuts(view), ASKED_ALOUD].map(({ label, rule_id }) => {
      const onclick = () => {
        chosen = rule_id;
        redraw();
      };
      return h("button.chip", { key: rule_id, "aria-pressed": rule_id === chosen, onclick }, label);
    });
    const accuse = (/** @type {string} */ target) => {
      closeSheet();
      report({ type: "report", moment, rule_id: chosen, target });
    };
    const people = view.seats.filter((seat) => seat.kind !== "bot");
    return [
      h("div.chips", { key: "what", role: "group", "aria-label": t("What for") }, reasonChips),
      h("h3", null, t("Who?")),
      h(
        "div.chips",
        { key: "who" },
        people.map((seat) => seatButton(seat, { onclick: () => accuse(seat.id) })),
      ),
      holdsCards(view) && reportList(view),
    ];
  };
  openSheet({ title: t("Call someone out"), body });
}
