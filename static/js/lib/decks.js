// The cards that this page can draw: the standard deck's, and those of any other box that its party plays.

import { request } from "./api.js";
import { addArt } from "./deck-art.js";
import { catalog } from "./page.js";
import { state } from "./state.js";

export const STANDARD = catalog.deck;
/** By name. A name means the same in every box. */
export const known = {
  cards: { ...STANDARD.cards },
  colors: { ...STANDARD.colors },
  faces: { ...STANDARD.faces },
};

const decks = new Map([[STANDARD.key, STANDARD]]);

export function deckInPlay() {
  return decks.get((state.view && state.view.deck) || "") || STANDARD;
}

export function sideInPlay() {
  const { sides } = deckInPlay();
  return sides.find(({ name }) => state.view && name === state.view.side) || sides[0];
}

/** The side of the deck in play that has this colour, or else the one that is up. @param {string | null} [color] */
export function sideWith(color) {
  return deckInPlay().sides.find(({ colors }) => colors.includes(color || "")) || sideInPlay();
}

/** Null if the page already has all that this view needs. @param {View} view */
export function fetchDecksOf(view) {
  const missing = [view.deck, view.next_deck].filter((key) => key && !decks.has(key));
  return missing.length ? Promise.all(missing.map((key) => request(`decks/${key}`).then(add))) : null;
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
