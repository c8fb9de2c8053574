// A glass that fills with drops. A full one is a sip.

import { h } from "../lib/dom.js";
import { range } from "../lib/range.js";
import { plural } from "../lib/words.js";

const [TOP, BOTTOM, MOST_MARKS] = [4, 46, 8];

/** @param {number} drops @param {number} size */
export function glass(drops, size) {
  const height = (/** @type {number} */ level) => BOTTOM - ((BOTTOM - TOP) * level) / size;
  const leftAt = (/** @type {number} */ y) => 3 + (5 * (y - TOP)) / (BOTTOM - TOP);
  const from = (/** @type {number} */ y) =>
    `${leftAt(y)},${y} 8,${BOTTOM} 28,${BOTTOM} ${36 - leftAt(y)},${y}`;
  const marks = range(1, size > MOST_MARKS ? 0 : size - 1).map(
    (level) => `m${leftAt(height(level))},${height(level)}h7`,
  );
  return h(
    "svg.glass",
    { viewBox: "0 0 36 50", role: "img", "aria-label": dropsOf(drops, size) },
    h("polygon.glass__inside", { points: from(TOP) }),
    drops > 0 && h("polygon.glass__drink", { points: from(height(drops)) }),
    marks.map((d) => h("path.glass__marks", { d })),
    h("polyline.glass__rim", { points: from(TOP) }),
  );
}

/** @param {number} drops @param {number} size */
export function dropsOf(drops, size) {
  return plural("{drops} of {count} drop", "{drops} of {count} drops", size, { drops });
}
