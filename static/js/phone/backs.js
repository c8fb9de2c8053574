// At a Flip table everyone sees the backs of the others' cards, and of the draw pile's top one.

import { deckInPlay } from "../lib/decks.js";
import { h } from "../lib/dom.js";
import { latest } from "../lib/party.js";
import { openSheet } from "../lib/sheet.js";
import { sortedBy } from "../lib/sorted.js";
import { t } from "../lib/words.js";
import { backOf, cardBack } from "../parts/card.js";
import { avatar } from "../parts/seat.js";

/** @param {View} view */
export function backsButton({ you, pile_back }) {
  if (!you || !you.backs) return null;
  const onclick = () => openSheet({ title: t("The others' backs"), body: () => backs(latest()) });
  return h("button.backs", { onclick }, pile_back ? backOf(pile_back) : cardBack(), t("Backs"));
}

/** @param {View} view */
function backs({ you, seats, phase, pile_back }) {
  const held = phase === "playing" && you && you.backs;
  if (!held) return null;
  const order = Object.keys(deckInPlay().cards);
  /** @param {Content} whose @param {string[]} cards */
  const row = (whose, cards) => [
    h("h3.backs__whose", null, whose),
    h("div.mini-hand", null, sortedBy(cards, (card) => order.indexOf(card)).map(backOf)),
  ];
  return [
    seats.map((seat) => held[seat.id] && row([avatar(seat), h("bdi", null, seat.name)], held[seat.id])),
    pile_back && row(t("The draw pile"), [pile_back]),
  ];
}
