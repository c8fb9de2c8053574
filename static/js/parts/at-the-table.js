// A race or a vote with too few phones: the screen says what to do, counts down, and asks who lost.

import { h } from "../lib/dom.js";
import { send } from "../lib/party.js";
import { change, state, updateAfter } from "../lib/state.js";
import { t } from "../lib/words.js";
import { ballot } from "./ballot.js";
import { button, mainButton } from "./controls.js";
import { secondsLeft } from "./stage.js";

/** @type {Record<string, {seconds: number, how: string, who: string}>} A question takes longer to read. */
const FORMS = {
  slowest: { seconds: 4, how: t("On zero, slap the table!"), who: t("Who was slowest?") },
  voted: { seconds: 7, how: t("On zero, point at someone"), who: t("Who got the most votes?") },
  minority: {
    seconds: 8,
    how: t("On zero: thumb up for the first, down for the second"),
    who: t("Who was on the smaller side?"),
  },
};

/** Zero once the table has played. @param {View} view @param {StageView} stage */
export function secondsToGo(view, stage) {
  return Math.max(0, FORMS[stage.kind].seconds - stage.seconds + secondsLeft(view, stage));
}

/** @param {View} view @param {StageView} stage */
export function atTheTable(view, stage) {
  const [{ how, who }, toGo] = [FORMS[stage.kind], secondsToGo(view, stage)];
  if (!toGo) return { title: who, answers: (view.you || view.host) && losers(view, stage) };
  if (!view.paused) updateAfter(1000 * (toGo % 1 || 1));
  const count = Math.ceil(toGo);
  return stage.kind === "slowest" ? { title: how, count } : { hint: how, count };
}

/** There may be several, and a name that was tapped by mistake can be tapped away. @param {View} view @param {StageView} stage */
function losers(view, { number, seats: players }) {
  const name = (/** @type {string[]} */ seats) => send({ type: "name_losers", prompt: number, seats });
  const seats = state.losers.prompt === number ? state.losers.seats : [];
  const toggle = (/** @type {string} */ seat) =>
    change(state.losers, {
      prompt: number,
      seats: seats.includes(seat) ? seats.filter((id) => id !== seat) : [...seats, seat],
    });
  return [
    ballot(view, players, toggle, seats),
    h(
      "div.row",
      null,
      seats.length ? mainButton(t("Done"), () => name(seats)) : button(t("Nobody"), () => name([])),
    ),
  ];
}
