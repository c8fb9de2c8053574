// Nobody can scroll a TV, so more rules than fit take turns.

import { redraw } from "../lib/redraw.js";
import { rulesInForce } from "../parts/rules-in-force.js";

const PAGE_MS = 8000;

let turned = 0;

export function turnPagesOfRules() {
  setInterval(() => {
    turned++;
    redraw();
  }, PAGE_MS);
}

/** @param {View} view @param {number} most */
export function pageOfRules(view, most) {
  return rulesInForce(view, most, turned);
}
