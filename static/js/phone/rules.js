// "Ask about the rules". Reading the rules is free. Questions cost once a visit.

import { h } from "../lib/dom.js";
import { explanations, latest, send } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { openSheet } from "../lib/sheet.js";
import { guarded } from "../lib/taps.js";
import { t } from "../lib/words.js";
import { cardFace } from "../parts/card.js";
import { button } from "../parts/controls.js";
import { yourDrink, yourWater } from "./own-drink.js";

export function askAboutRules() {
  /** @type {Explanation[]} */
  let answers = [];
  let answeredAt = -1;
  let hasAsked = false;
  const visit = `rules ${Date.now()}`;
  const refresh = async () => {
    answeredAt = latest().revision;
    answers = (await explanations()).answers || answers;
    redraw();
  };
  const askOne = () => {
    if (hasAsked) return;
    hasAsked = true;
    if (latest().you) send({ type: "ask_rules" });
    redraw();
  };
  const body = () => {
    const { revision, phase, you } = latest();
    if (answeredAt !== revision) refresh();
    const questions = answers.filter(({ free }) => !free);
    // Reading up before the first deal is free too.
    const price = you && you.rules_price;
    const asking =
      hasAsked || phase === "lobby"
        ? questions.map(section)
        : [
            price &&
              h("p.note", null, t("Asking costs {price}. Reading the rules below is free.", { price })),
            questions.map(({ question }) => button(question, askOne, guarded(visit))),
          ];
    return [
      hasAsked && (yourDrink(latest()) || yourWater(latest())),
      asking,
      answers.filter(({ free }) => free).map(section),
    ];
  };
  openSheet({ title: t("The rules"), body });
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
