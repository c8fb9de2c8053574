// After a Flip at a tracked table, only the table can see which card is on top. The keypad then says that.

import { h } from "../lib/dom.js";
import { change, state } from "../lib/state.js";
import { t } from "../lib/words.js";
import { button } from "../parts/controls.js";

/** @param {View} view */
export function isAskingForTheTop(view) {
  return view.table === "tracked" && !view.top && !view.starter && state.flipPassedOver !== latestFlip(view);
}

/** @param {View} view */
export function topQuestion(view) {
  const passOver = () => change(state, { flipPassedOver: latestFlip(view) });
  return h(
    "div.phone__glance.uncovered",
    null,
    h("h2", null, t("What is on top now?")),
    button(t("Play on"), passOver),
  );
}

/** @param {View} view */
function latestFlip({ recent = [] }) {
  const flip = recent.find(({ card }) => card);
  return flip ? flip.number : -1;
}
