// The cards that this page can draw: the standard deck's, and those of any other box that its party plays.

import { request } from "./api.js";
import { addArt } from "./deck-art.js";
import { catalog } from "./page.js";

export const STANDARD = catalog.deck;
/** By name. A name means the same in every box. */
export const known = {
  cards: { ...STANDARD.cards },
  colors: { ...STANDARD.colors },
  faces: { ...STANDARD.faces },
};

const decks = new Map([[STANDARD.key, STANDARD]]);
let deck = STANDARD;
let [side] = STANDARD.sides;

export function deckInPlay() {
  return deck;
}

export function sideInPlay() {
  return side;
}

/** The side of the deck in play that has this colour, or else the one that is up. @param {string | null} [color] */
export function sideWith(color) {
  return deck.sides.find(({ colors }) => colors.includes(color || "")) || side;
}

/** Null if the page already has all that this view needs. @param {View} view */
export function fetchDecksOf(view) {
  const missing = [view.deck, view.next_deck].filter((key) => key && !decks.has(key));
  return missing.length ? Promise.all(missing.map((key) => request(`decks/${key}`).then(add))) : null;
}

/** @param {View} view */
export function useDeckOf(view) {
  deck = decks.get(view.deck || "") || STANDARD;
  side = deck.sides.find(({ name }) => name === view.side) || deck.sides[0];
  document.documentElement.classList.toggle("on-dark-side", view.phase === "playing" && side.name === "dark");
}

/** @param {DeckCatalog} fetched */
function add(fetched) {
  if (decks.has(fetched.key)) return;
  decks.set(fetched.key, fetched);
  Object.assign(known.cards, fetched.cards);
  Object.assign(known.colors, fetched.colors);
  Object.assign(known.faces, fetched.faces);
  addArt(fetched);
}
