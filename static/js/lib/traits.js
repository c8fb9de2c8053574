// What a kind of table does. Its name is for the server.

import { catalog } from "./page.js";

/** The app deals the cards. Otherwise they are real, and people report them. @param {{table: TableKind}} at */
export function holdsCards(at) {
  return catalog.tables.some(({ key, holds_cards }) => key === at.table && holds_cards);
}

/** The app knows the turn, the top card and everyone's count. @param {{table: TableKind}} at */
export function countsCards(at) {
  return catalog.tables.some(({ key, counts_cards }) => key === at.table && counts_cards);
}
