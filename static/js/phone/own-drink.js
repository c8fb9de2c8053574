// The drinks that wait on this phone. They share their strip with nobody else's.

import { send } from "../lib/party.js";
import { dotted, t } from "../lib/words.js";
import { button } from "../parts/controls.js";
import { ownPaceOf } from "../parts/own-pace.js";
import { tell } from "./news.js";
import { strip } from "./strip.js";

/** @param {View} view @param {View} before @returns The drinks on your phone, if one has just been added. */
export function newDrink(view, before) {
  const drink = view.you && view.you.drink;
  return drink && drink.revision > before.revision ? drink : null;
}

/** @param {View} view */
export function yourDrink({ you }) {
  // A drink that was measured for the old choice goes as soon as there is a new one.
  if (!you || !you.drink || ownPaceOf(you) !== (you.own_pace || "party")) return null;
  const { revision: through, tone, heavy, amount, words, why, cut } = you.drink;
  const pass = async () =>
    (await send({ type: "pass_drink", through })).ok && tell(t("Passed. Nobody is told."));
  const buttons = [
    !["water", "nothing"].includes(tone) &&
      button(t("No thanks"), pass, { key: "pass", class: { strip__pass: true } }),
    button(t("Done"), () => send({ type: "take_drink", through }), { key: "done" }),
  ];
  const look = `${tone}.strip--drink${heavy ? ".strip--heavy" : ""}`;
  return strip(`mine ${through}`, look, amount, dotted([words, why, cut]), buttons);
}
