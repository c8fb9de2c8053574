// A quick question: a colour, a player, a count. It lies over the table, never over the hand or UNO.

import { h } from "../lib/dom.js";
import { catalog } from "../lib/page.js";
import { latest } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { t } from "../lib/words.js";
import { COLORS, colorShape } from "../parts/card.js";
import { iconButton } from "../parts/controls.js";
import { avatar } from "../parts/seat.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {"colors" | "seats" | "numbers" | "words"} layout
 * @property {{label: Content, classes?: string, pick: () => unknown}[]} options
 * @property {(view: View) => boolean} [stands] It goes away by itself once this is false.
 */

/** @type {Question | null} */
let open = null;
let posed = 0;
let posedIn = "";

/** @param {Question | null} question */
export function pose(question) {
  open = question;
  posed++;
  posedIn = latest().phase;
  redraw();
  const first = document.querySelector(".picker__options button");
  if (first instanceof HTMLElement) first.focus();
}

/** @param {string} title @param {(color: string) => unknown} pick @returns {Question} */
export function whichColor(title, pick) {
  const options = COLORS.map((color) => ({
    label: [colorShape(color), catalog.colors[color].label],
    classes: `.swatch.is-${color}`,
    pick: () => pick(color),
  }));
  return { title, layout: "colors", options };
}

/** @param {string} title @param {Seat[]} seats @param {(id: string) => unknown} pick @returns {Question} */
export function whichSeat(title, seats, pick) {
  const options = seats.map((seat) => ({
    label: [
      avatar(seat),
      h("bdi", null, seat.name),
      seat.cards !== null && h("b.chip__count", null, seat.cards),
    ],
    classes: ".chip",
    pick: () => pick(seat.id),
  }));
  return { title, layout: "seats", options };
}

/** @param {View} view @param {Question | null} [forced] One that the game waits on, so it can't be closed. */
export function picker(view, forced = null) {
  if (open && (view.phase !== posedIn || view.night_over || (open.stands && !open.stands(view)))) open = null;
  const question = forced || open;
  if (!question) return null;
  const buttons = question.options.map(({ label, classes = ".button", pick }) => {
    const onclick = () => {
      pose(null);
      pick();
    };
    return h(`button${classes}`, { onclick }, label);
  });
  return h(
    "section.picker",
    { key: forced ? question.layout : posed, "aria-label": question.title },
    h(
      "div.picker__head",
      null,
      h("h2", null, question.title),
      !forced && iconButton("close", t("Cancel"), () => pose(null)),
    ),
    h(`div.picker__options.picker__options--${question.layout}`, null, buttons),
  );
}
