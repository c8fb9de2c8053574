// A wrong winner is often noticed only rounds later.

import { h } from "../lib/dom.js";
import { latest, send } from "../lib/party.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { button, menu, setting } from "../parts/controls.js";

/** @param {View} view */
export function winnersButton({ host }) {
  return host && host.rounds.length > 0 && button(t("Correct a winner"), openWinners, { key: "winners" });
}

function openWinners() {
  const body = () => {
    const view = latest();
    const rows = view.host && view.host.rounds.map((round, place) => roundRow(place + 1, round));
    return rows && rows.length > 0 && [h("p.muted", null, t("Only the wins change.")), rows.reverse()];
  };
  openSheet({ title: t("Who won each round?"), body });
}

/** @param {number} number @param {RoundView} round */
function roundRow(number, { winner, players }) {
  const label = t("Round {number}", { number });
  /** @type {[string, string][]} */
  const options = [["", t("Nobody")], ...players];
  const correct = (/** @type {string} */ seat) =>
    send({ type: "correct_winner", number, winner: seat || undefined });
  return setting(label, "", menu(label, options, winner || "", correct), String(number));
}
