// A drink to give. It doesn't hold the table, so it can be put off: the header then offers it.

import { h } from "../lib/dom.js";
import { send } from "../lib/party.js";
import { state, update } from "../lib/state.js";
import { guarded } from "../lib/taps.js";
import { t } from "../lib/words.js";
import { ballot } from "../parts/ballot.js";
import { button } from "../parts/controls.js";
import { isYou, nameOf } from "../parts/seat.js";
import { hostButton } from "./on-demand.js";

/** Your own opens by itself. That of a seat with no phone waits for a tap. @param {View} view */
export function pickToMake({ picks = [], you }) {
  return picks.find(({ number, seat }) =>
    state.picksWanted.has(number) ? state.picksWanted.get(number) : !you || you.seat === seat,
  );
}

/** @param {View} view @param {PickView} pick */
export function pickScene(view, pick) {
  const give = (/** @type {string} */ target) => send({ type: "give", pick: pick.number, target });
  const words = [
    h("h2.stage__title", null, t("Who gets it?")),
    h("p.stage__words", null, labelOf(view, pick)),
  ];
  return h(
    "section.stage.stage--asking",
    { key: `pick ${pick.number}` },
    h("div.stage__body.fits", null, h("div", null, words)),
    h("div.stage__answers", null, ballot(view, pick.targets, give)),
    h(
      "footer.stage__foot",
      null,
      hostButton(view),
      button(t("Later"), () => want(pick, false)),
    ),
  );
}

/** Takes the place of "Ask about the rules" while a pick waits. @param {View} view */
export function pickButton(view) {
  const [pick] = view.picks || [];
  const props = pick && {
    key: pick.number,
    onclick: () => want(pick, true),
    ...guarded(`pick ${pick.number}`),
  };
  return pick && h("button.button.ask.ask--prompt", props, h("span.clamped", null, labelOf(view, pick)));
}

/** @param {PickView} pick @param {boolean} now */
function want({ number }, now) {
  state.picksWanted.set(number, now);
  update();
}

/** @param {View} view @param {PickView} pick */
function labelOf(view, { seat, amount }) {
  return isYou(view, seat)
    ? t("Give: {amount}", { amount })
    : t("{name} gives: {amount}", { name: nameOf(view, seat), amount });
}
