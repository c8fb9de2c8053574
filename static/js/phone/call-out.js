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

export function openCallOut() {
  let chosen = 0;
  const body = () => {
    const view = latest();
    const reasons = [ASKED_ALOUD, ...view.rules.buttons.filter(({ moment }) => moment === "called_out")];
    const { moment, rule } = reasons[chosen] || ASKED_ALOUD;
    const reasonChips = reasons.map(({ label }, place) => {
      const onclick = () => {
        chosen = place;
        redraw();
      };
      return h("button.chip", { "aria-pressed": place === chosen, onclick }, label);
    });
    const accuse = (/** @type {string} */ target) => {
      closeSheet();
      report({ type: "report", moment, rule, target });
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
