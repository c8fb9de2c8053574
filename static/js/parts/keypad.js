// Any card in two taps: a row of colours, and a grid of faces.

import { known, sideWith } from "../lib/decks.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { cardName, cardWith, colorShape, faceGlyph, wildShape } from "./card.js";

const FEWEST_COLUMNS = 5;

/**
 * @typedef {object} Keys
 * @property {string | null} color The one that the faces have.
 * @property {(color: string) => unknown} onColor
 * @property {(face: string) => unknown} onFace
 * @property {(card: string) => unknown} onWild
 */

/** @param {View} view @param {Keys} keys @param {Record<string, unknown>} [props] */
export function keypad({ rules }, { color, onColor, onFace, onWild }, props) {
  const side = sideWith(color);
  const colors = side.colors.map((each) =>
    h(
      `button.swatch.is-${each}`,
      {
        "aria-label": known.colors[each].label,
        "aria-pressed": each === color,
        onclick: () => onColor(each),
      },
      colorShape(each),
    ),
  );
  const faces = side.faces.map((face) =>
    h(
      `button.key.is-${color || "wild"}`,
      {
        "aria-label": color ? cardName(cardWith(color, face)) : known.faces[face].label,
        onclick: () => onFace(face),
      },
      faceGlyph(face),
    ),
  );
  const wilds = wildsOn(side, rules).map((card) =>
    h(
      "button.key.key--wild",
      { "aria-label": cardName(card), onclick: () => onWild(card) },
      wildShape(side),
      faceGlyph(known.cards[card].face),
    ),
  );
  const keys = faces.length + wilds.length;
  return h(
    "div.keypad",
    null,
    h("div.keypad__colors", { role: "group", "aria-label": t("Colour") }, colors),
    h(
      "div.keypad__faces",
      {
        ...props,
        class: { "keypad__faces--crowded": keys > 3 * FEWEST_COLUMNS },
        vars: { columns: Math.max(FEWEST_COLUMNS, Math.ceil(keys / 3)) },
      },
      faces,
      wilds,
    ),
  );
}

/** @param {SideRow} side @param {RulesInForce} rules */
export function wildsOn(side, rules) {
  return side.wilds.filter((card) => rules.wilds.includes(card));
}
