// A hand is counted as empty. One tap on who held most ends the round.

import { h } from "../lib/dom.js";
import { send } from "../lib/party.js";
import { sortedBy } from "../lib/sorted.js";
import { t } from "../lib/words.js";
import { askedOfAll, optionsOf, whichSeat } from "../parts/choosing.js";
import { button } from "../parts/controls.js";
import { circleOf, partnerOf } from "../parts/seat.js";
import { askRoundEnd } from "./round-end.js";

/** @param {View} view @param {number} [mostSeats] Those with the biggest counts are offered. */
export function wentOutQuestion(view, mostSeats) {
  const { went_out: winner, round } = view;
  if (!winner) return null;
  const mayAnswer = view.you || view.host;
  const title = mayAnswer ? t("Who had the most cards?") : t("Is the round over?");
  const partner = partnerOf(view, winner);
  const losers = circleOf(view).filter((seat) => seat.id !== winner && seat !== partner);
  const biggest = sortedBy(losers, ({ cards }) => -Number(cards)).slice(0, mostSeats);
  const offered = losers.filter((seat) => biggest.includes(seat)).map((seat) => ({ ...seat, cards: null }));
  const end = (/** @type {string} */ most) => send({ type: "round_over", winner, most_cards: [most], round });
  const others = [
    button(t("Not over"), () => send({ type: "not_over" })),
    button(t("More…"), () => askRoundEnd()),
  ];
  const answers = mayAnswer
    ? [optionsOf(whichSeat(title, offered, end)), h("div.row", null, others)]
    : h("p", null, t("Answer on any phone."));
  return askedOfAll(title, "went-out", `went-out ${round} ${winner}`, answers);
}
