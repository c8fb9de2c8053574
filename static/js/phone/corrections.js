// Putting the app right: one tap on what is wrong, and one on what it should be.

import { deckInPlay, known, sideInPlay, sideWith } from "../lib/decks.js";
import { h } from "../lib/dom.js";
import { range } from "../lib/range.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { commaList, t } from "../lib/words.js";
import { cardFace, cardName, cardWith } from "../parts/card.js";
import { whichSeat } from "../parts/choosing.js";
import { directionIcon } from "../parts/icon.js";
import { wildsOn } from "../parts/keypad.js";
import { playersOf } from "../parts/seat.js";
import { pose } from "./picker.js";
import { report } from "./reports.js";

const MOST_HELD = 47;

/** @param {object} correction */
function correct(correction) {
  closeSheet();
  report({ type: "correct", ...correction });
}

/** @param {Seat} seat */
export function correctCount(seat) {
  const keys = range(0, MOST_HELD).map((count) =>
    h(
      "button.button",
      { "aria-pressed": count === seat.cards, onclick: () => correct({ target: seat.id, count }) },
      count,
    ),
  );
  openSheet({
    title: t("{name} really holds…", { name: seat.name }),
    body: () => h("div.grid-of-keys", null, keys),
  });
}

/** @param {View} view */
export function correctTop(view) {
  /** @param {string} top @param {string} color */
  const key = (top, color) => {
    const label = known.cards[top].color
      ? cardName(top)
      : commaList([cardName(top), known.colors[color].inline]);
    return h("button", { "aria-label": label, onclick: () => correct({ top, color }) }, cardFace(top, color));
  };
  // The other side's cards are for when a Flip was missed.
  const colors = [sideInPlay(), ...deckInPlay().sides].reduce(
    (all, side) => all.concat(side.colors),
    /** @type {string[]} */ ([]),
  );
  const groups = [...new Set(colors)].map((color) => {
    const side = sideWith(color);
    const cards = [...side.faces.map((face) => cardWith(color, face)), ...wildsOn(side, view.rules)];
    return h(
      "div.grid-of-keys",
      null,
      cards.map((card) => key(card, color)),
    );
  });
  openSheet({ title: t("The top card is really…"), body: () => groups });
}

/** @param {View} view */
export function correctTurn(view) {
  pose(whichSeat(t("Whose turn is it really?"), playersOf(view), (turn) => correct({ turn })));
}

export function correctDirection() {
  const options = [
    ["clockwise", t("Clockwise")],
    ["counterclockwise", t("Counterclockwise")],
  ].map(([direction, label]) => ({
    label: [directionIcon(direction), label],
    pick: () => correct({ direction }),
  }));
  pose({ title: t("Which way does play run?"), layout: "words", options });
}
