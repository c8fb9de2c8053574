// A quick question: a colour, a player, a count. It lies over the table, never over a drink, the hand or UNO.

import { h } from "../lib/dom.js";
import { catalog } from "../lib/page.js";
import { latest } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { guarded } from "../lib/taps.js";
import { t } from "../lib/words.js";
import { COLORS, colorShape } from "../parts/card.js";
import { iconButton } from "../parts/controls.js";
import { avatar } from "../parts/seat.js";
import { raceButton } from "./race.js";

/**
 * @typedef {object} Choosing
 * @property {string} title
 * @property {"colors" | "seats" | "numbers" | "words"} layout
 * @property {{label: Content, classes?: string, pick: () => unknown}[]} options
 * @property {(view: View) => Content} [clock]
 * @property {boolean} [unasked] It came up by itself.
 * @property {(view: View) => boolean} [stands] It goes away by itself once this is false.
 */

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
  const first = document.querySelector(".picker__options button");
  if (first instanceof HTMLElement) first.focus();
}

export function isAsking() {
  return open !== null;
}

/** @param {string} title @param {(color: string) => unknown} pick @returns {Choosing} */
export function whichColor(title, pick) {
  const options = COLORS.map((color) => ({
    label: [colorShape(color), catalog.colors[color].label],
    classes: `.swatch.is-${color}`,
    pick: () => pick(color),
  }));
  return { title, layout: "colors", options };
}

/** @param {string} title @param {Seat[]} seats @param {(id: string) => unknown} pick @returns {Choosing} */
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

/** @param {View} view @param {Choosing | null} [forced] One that the game waits on, so it can't be closed. */
export function picker(view, forced = null) {
  if (open && !stands(open, view)) open = null;
  const race = raceButton();
  if (race) return race;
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
    {
      key: forced ? question.layout : posed,
      "aria-label": question.title,
      ...(question.unasked && guarded(`question ${posed}`)),
    },
    h(
      "div.picker__head",
      null,
      h("h2", { class: { long: question.title.length > 28 } }, question.title),
      question.clock && question.clock(view),
      !forced && iconButton("close", t("Cancel"), () => pose(null)),
    ),
    h(`div.picker__options.picker__options--${question.layout}`, null, buttons),
  );
}

/** One that came up by itself outlasts the round, as its prompt does. @param {Choosing} question @param {View} view */
function stands(question, view) {
  const samePhase = view.phase === posedIn && !view.night_over;
  return (question.unasked || samePhase) && (!question.stands || question.stands(view));
}
