// Seats round a table, in their real order.

import { h } from "../lib/dom.js";
import { range } from "../lib/range.js";
import { holdsCards } from "../lib/traits.js";
import { t, widthOf } from "../lib/words.js";
import { isThere } from "../parts/camera.js";
import { backOf, cardBack, cardFace, colorTag } from "../parts/card.js";
import { directionIcon, directionName } from "../parts/icon.js";
import { pendingBadge } from "../parts/pending.js";
import { nameOf, turnOf } from "../parts/seat.js";
import { countdown } from "../parts/timer.js";
import { seatTile } from "./seat-tile.js";

const SMALLEST_HEAP = 6;
const BIGGEST_HEAP = 30;

/** @param {View} view @param {DrinkLine[]} [drinks] Those that are being called. */
export function table(view, drinks) {
  const count = view.seats.length;
  const [size, eachSide] = count > 14 ? ["small", 4] : count > 8 ? ["medium", 2] : ["large", 1];
  const rest = count - 2 * Number(eachSide);
  const waiting = view.seats.slice();
  /** @type {[string, number][]} Clockwise. */
  const edges = [
    ["left", Number(eachSide)],
    ["top", Math.ceil(rest / 2)],
    ["right", Number(eachSide)],
    ["bottom", Math.floor(rest / 2)],
  ];
  return h(
    `section.table.table--${size}.is-${view.color || "wild"}`,
    { "aria-label": t("The table") },
    h("div.table__felt"),
    edges.map(([edge, seats]) =>
      h(
        `div.edge.edge--${edge}`,
        null,
        waiting.splice(0, seats).map((each) => seatTile(view, each, drinks)),
      ),
    ),
    h("div.table__middle", null, view.starter ? beforeTheFirstCard(view) : piles(view)),
  );
}

/** @param {View} view */
function piles(view) {
  const { top, pile_back } = view;
  const stacked = heap(view.pending || 0);
  const turn = view.paused ? t("Paused") : top ? turnOf(view) : t("What is on top now?");
  return [
    h(
      "div.piles",
      null,
      (stacked || holdsCards(view)) &&
        h(
          stacked ? "div.piles__heap" : "div.piles__draw",
          { id: "draw-pile" },
          stacked || (pile_back ? backOf(pile_back) : cardBack()),
        ),
      h("div.piles__top", { id: "discards" }, top ? cardFace(top, view.color) : cardBack()),
      h(
        "div.piles__facts",
        null,
        view.color ? colorTag(view.color) : h("span.muted", null, t("No colour yet")),
        h(
          "span.piles__direction",
          { id: "direction", role: "img", "aria-label": directionName(view.direction) },
          directionIcon(view.direction),
        ),
        pendingBadge(view),
      ),
    ),
    h(
      "h2.table__turn",
      { class: { long: widthOf(turn) > (view.turn_timer ? 18 : 24) } },
      turn,
      !view.paused && countdown(view, view.turn_timer),
    ),
  ];
}

/** A penalty that has been stacked up, card for card. It stands in the draw pile's place. @param {number} count */
function heap(count) {
  if (count < SMALLEST_HEAP) return null;
  const cards = range(1, Math.min(count, BIGGEST_HEAP)).map((place) =>
    h("span", { key: place, vars: { place, lean: `${((place * 47) % 13) - 6}deg` } }),
  );
  return h("div.heap", { "aria-hidden": true }, cards);
}

/** @param {View} view */
function beforeTheFirstCard(view) {
  const starts = t("{name} starts", { name: nameOf(view, view.starter) });
  return [
    h("h2.table__turn", { class: { long: widthOf(starts) > 22 } }, view.paused ? t("Paused") : starts),
    h(
      "p.muted",
      null,
      view.camera && isThere(view.camera)
        ? t("Deal, and flip the first card under the camera.")
        : t("Deal, flip a card, and tap it in on any phone."),
    ),
  ];
}
