import { h } from "../lib/dom.js";
import { capitalised } from "../lib/words.js";
import { sprite } from "./icon.js";

/** @type {Record<string, string>} */
const NAMES = { draw2: "Draw Two", draw4: "Draw Four" };
/** @type {Record<string, string>} */
const PRINTED = { draw2: "+2", draw4: "+4", blank: "?" };

/** @param {string} card */
export function cardName(card) {
  return card
    .split("-")
    .map((part) => NAMES[part] || capitalised(part))
    .join(" ");
}

/** @type {Record<string, Drawing>} */
const faces = {};

/** @param {string} card @param {string | null} [named] The colour named for a wild. */
export function cardFace(card, named) {
  const key = `${card} ${named}`;
  return (faces[key] = faces[key] || drawFace(card, named));
}

/** @param {string} card @param {string | null} [named] */
function drawFace(card, named) {
  const [color, face] = card.split("-");
  const wild = color === "wild";
  // A triangle is roomy low down, and narrower than the other shapes.
  const [middle, size] = color === "yellow" ? [80, 0.82] : [70, 1];
  return h(
    `svg.card.is-${(wild && named) || color}`,
    { viewBox: "0 0 100 140", role: "img", "aria-label": cardName(card) },
    h("rect.card__paper", { x: 2, y: 2, width: 96, height: 136, rx: 12 }),
    wild && h("rect.card__ink", { x: 11, y: 11, width: 78, height: 118, rx: 6 }),
    wild ? wildArt(face) : [shape(color, 8, 28, 84), shape(color, 9, 9, 15), shape(color, 76, 116, 15)],
    !wild && h("g.card__glyph", { transform: `translate(50 ${middle}) scale(${size})` }, glyph(face)),
  );
}

export function cardBack() {
  return h(
    "svg.card.card--back",
    { viewBox: "0 0 100 140", "aria-hidden": true },
    h("rect.card__paper", { x: 2, y: 2, width: 96, height: 136, rx: 12 }),
    h("text.card__glyph", { x: 50, y: 66, "font-size": 27 }, "party"),
    h("text.card__glyph", { x: 50, y: 92, "font-size": 27 }, "uno"),
  );
}

/** A face alone, for keys that take their colour from around them. @param {string} face */
export function faceGlyph(face) {
  return h("svg.glyph", { viewBox: "-30 -30 60 60", "aria-hidden": true }, glyph(face));
}

/** @param {string} color */
export function colorShape(color) {
  return sprite(`shape-${color}`, "shape");
}

/** @param {string} color */
export function colorTag(color) {
  return h(`span.color-tag.is-${color}`, null, colorShape(color), capitalised(color));
}

/** @param {string | undefined} face */
function wildArt(face) {
  if (!face) return shape("wild", 18, 38, 64);
  return [shape("wild", 27, 22, 46), h("g.card__glyph", { transform: "translate(50 98)" }, glyph(face))];
}

/** @param {string} color @param {number} x @param {number} y @param {number} size */
function shape(color, x, y, size) {
  return h("use", { href: `#shape-${color}`, x, y, width: size, height: size });
}

/** @param {string} face */
function glyph(face) {
  if (face === "skip" || face === "reverse") {
    return h("use", { href: `#face-${face}`, x: -22, y: -23, width: 44, height: 44 });
  }
  const size = face.length > 1 ? 38 : 52;
  return h("text", { y: size * 0.35, "font-size": size }, PRINTED[face] || face);
}
