// A phone never applies a private choice unnoticed: it asks for one, or says which one it remembers.

import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { noteVisit, visitTo } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { button } from "../parts/controls.js";
import { ownPaceInline, ownPaceOf, setOwnPace } from "../parts/own-pace.js";
import { tell } from "./news.js";
import { hostButton } from "./on-demand.js";

/** For a phone that has taken up a known seat. Neither answer is picked. @param {View} view */
export function paceQuestion(view) {
  const { you, rules } = view;
  if (!you || !you.must_choose || !rules.drinks) return null;
  const drinking = ownPaceOf(you) === "no_alcohol" ? "party" : ownPaceOf(you);
  return h(
    "section.scene.scene--question",
    { key: "pace" },
    h(
      "div.stack",
      null,
      h("h2", null, t("Are you drinking alcohol tonight?")),
      h("p", null, t("Only this phone shows your answer. You can change it in the menu.")),
      button(t("Yes, I am"), () => setOwnPace(drinking)),
      button(t("No alcohol"), () => setOwnPace("no_alcohol")),
      hostButton(view),
    ),
  );
}

/** Once a party. @param {View} view */
export function sayIfPaceIsRemembered({ you, rules }) {
  if (!you || !you.own_pace || you.must_choose || !rules.drinks) return;
  if (visitTo(page.code).knownPace === you.own_pace) return;
  noteVisit(page.code, { knownPace: you.own_pace });
  tell(
    t("Your pace, as you chose before: {pace}. You can change it in the menu.", {
      pace: ownPaceInline(you.own_pace),
    }),
  );
}
