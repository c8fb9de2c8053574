// At a real table, only the table knows who won and who was left holding most.

import { h } from "../lib/dom.js";
import { latest, send } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { t } from "../lib/words.js";
import { mainButton } from "./controls.js";
import { playersOf, seatButton } from "./seat.js";

/** @param {string | null} [named] Someone already picked out, if the counts suggest nobody. */
export function askRoundEnd(named = null) {
  const { ending, round } = latest();
  let winner = (ending && ending.winner) || named;
  const mostCards = new Set(ending ? ending.most_cards : []);

  /** @param {string} key @param {string} label @param {(id: string) => boolean} isChosen @param {(id: string) => void} choose */
  const question = (key, label, isChosen, choose) => {
    const chips = playersOf(latest()).map((seat) =>
      seatButton(
        seat,
        {
          "aria-pressed": isChosen(seat.id),
          onclick() {
            choose(seat.id);
            redraw();
          },
        },
        seat.cards !== null && h("b.chip__count", null, seat.cards),
      ),
    );
    return [h("h3", null, label), h("div.chips", { key, role: "group", "aria-label": label }, chips)];
  };
  const pickWinner = (/** @type {string} */ id) => mostCards.delete((winner = id));
  const pickLoser = (/** @type {string} */ id) =>
    mostCards.delete(id) || (id !== winner && mostCards.add(id));
  const finish = () =>
    winner
      ? send({ type: "round_over", winner, most_cards: [...mostCards], round })
      : toast(t("Tap the winner first."));

  openSheet({
    title: t("Round over"),
    body: () =>
      latest().phase === "playing" && [
        question("winner", t("Who won?"), (id) => id === winner, pickWinner),
        question("most", t("Who had the most cards?"), (id) => mostCards.has(id), pickLoser),
        h("div.sheet__foot", null, mainButton(t("End the round"), finish)),
      ],
  });
}
