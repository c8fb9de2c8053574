// Another box's colours, shapes and drawings come as data, and are put beside the page's own.

import { element } from "./dom.js";

const STROKE = {
  fill: "none",
  stroke: "currentColor",
  "stroke-width": 2.8,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
};

/** @param {DeckCatalog} deck */
export function addArt({ sides, colors, faces }) {
  const [sheet] = Array.from(document.styleSheets);
  for (const [color, { paint, shape }] of Object.entries(colors)) {
    if (!paint || !shape) continue;
    sheet.insertRule(`.is-${color}{--suit:${paint}}`);
    addSprite(`shape-${color}`, 100, [{ d: shape, fill: "currentColor" }]);
  }
  for (const [face, { drawing }] of Object.entries(faces))
    if (drawing) addSprite(`face-${face}`, 24, [{ d: drawing, ...STROKE }]);
  for (const side of sides.filter((each) => colors[each.colors[0]].paint)) {
    const quarters = side.colors.map((color, place) => ({
      d: colors[color].shape,
      fill: colors[color].paint,
      transform: `translate(${3 + 50 * (place % 2)} ${3 + 50 * Math.floor(place / 2)}) scale(0.44)`,
    }));
    addSprite(`shape-wild-${side.colors[0]}`, 100, quarters);
  }
}

/** @param {string} id @param {number} size @param {object[]} paths */
function addSprite(id, size, paths) {
  const symbol = addTo(element("sprites"), "symbol", { id, viewBox: `0 0 ${size} ${size}` });
  paths.forEach((path) => addTo(symbol, "path", path));
}

/** @param {Element} parent @param {string} tag @param {object} attributes */
function addTo(parent, tag, attributes) {
  const child = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
  Object.entries(attributes).forEach(([name, value]) => child.setAttribute(name, value));
  return child;
}
