import { h } from "../lib/dom.js";
import { latest, send } from "../lib/party.js";
import { closeAllSheets, confirmFirst } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { button } from "../parts/controls.js";

export function newNightButton() {
  const begin = () => send({ type: "new_night" }).then(closeAllSheets);
  const explanation = () =>
    latest().phase !== "lobby" &&
    h("p", null, t("Seats, rules and everyone's own choices stay. Wins and totals start afresh."));
  const ask = () => confirmFirst(t("Start a new night?"), explanation, t("New night"), begin);
  return button(t("New night, same people"), ask, { key: "new-night" });
}
