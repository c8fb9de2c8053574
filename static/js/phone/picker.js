// A phone's quick question. It takes the table's place, never that of a drink, the hand or UNO.

import { h } from "../lib/dom.js";
import { latest } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { guarded, ignoreTapsOnTheirWay } from "../lib/taps.js";
import { t, widthOf } from "../lib/words.js";
import { optionsOf } from "../parts/choosing.js";
import { iconButton } from "../parts/controls.js";

/** @typedef {import("../parts/choosing.js").Choosing} Choosing */

/** @type {Choosing | null} */
let open = null;
let posed = 0;
let posedIn = "";

/** @param {Choosing | null} question */
export function pose(question) {
  open = question;
  posed++;
  posedIn = latest().phase;
  redraw();
  const first = document.querySelector(".picker .options button");
  if (first instanceof HTMLElement) first.focus();
}

/** @param {View} view @param {Choosing | null} [forced] One that the game waits on, so it can't be closed. */
export function picker(view, forced = null) {
  if (open && !stands(open, view)) {
    open = null;
    ignoreTapsOnTheirWay();
  }
  const question = forced || open;
  if (!question) return null;
  return h(
    "section.picker",
    {
      key: forced ? question.layout : posed,
      "aria-label": question.title,
      ...(question.unasked && guarded(`question ${posed}`)),
    },
    h(
      "div.picker__head",
      null,
      h("h2", { class: { long: widthOf(question.title) > 28 } }, question.title),
      !forced && iconButton("close", t("Cancel"), () => pose(null)),
    ),
    optionsOf(question, () => pose(null)),
  );
}

/** @param {Choosing} question @param {View} view */
function stands(question, view) {
  const samePhase = view.phase === posedIn && !view.night_over;
  return samePhase && (!question.stands || question.stands(view));
}
