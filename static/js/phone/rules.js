// "Ask about the rules". One visit is paid for once, and its answers follow the game while it is open.

import { h } from "../lib/dom.js";
import { explanations, latest, send } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { cardFace } from "../parts/card.js";

/** Reading up before the first deal is free. @param {View} view */
export function priceOfAsking(view) {
  return (view.phase !== "lobby" && view.you && view.you.rules_price) || "";
}

/** @param {View} view */
export function askAboutRules(view) {
  /** @type {Explanation[]} */
  let answers = [];
  let answeredAt = -1;
  const refresh = async () => {
    answeredAt = latest().revision;
    answers = (await explanations()).answers || answers;
    redraw();
  };
  const price = priceOfAsking(view);
  if (view.you && view.phase !== "lobby") send({ type: "ask_rules" });
  openSheet({
    title: t("The rules"),
    body() {
      if (answeredAt !== latest().revision) refresh();
      return [
        price && h("p.note", null, t("This visit costs {price}. Read as much as you like.", { price })),
        answers.map(section),
      ];
    },
  });
}

/** @param {Explanation} answer */
function section({ question, lines, cards = {} }) {
  // Cards that are barred for the same reason are shown together.
  const barred = [...new Set(Object.values(cards))].map((reason) => {
    const faces = Object.keys(cards).filter((card) => cards[card] === reason);
    return [
      h(
        "div.mini-hand",
        null,
        faces.map((card) => cardFace(card)),
      ),
      h("p", null, reason),
    ];
  });
  return h(
    "section.answer",
    null,
    h("h3", null, question),
    lines.map((line) => h("p", null, line)),
    barred,
  );
}
