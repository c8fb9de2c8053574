// The phone's notice area: what is asked of you, and under it the table's news.

import { h } from "../lib/dom.js";
import { send } from "../lib/party.js";
import { holdsCards, isShared } from "../lib/traits.js";
import { t } from "../lib/words.js";
import { button, mainButton } from "../parts/controls.js";
import { nameOf, yourSeat } from "../parts/seat.js";
import { askRoundEnd } from "../reports/round-end.js";
import { board } from "./board.js";
import { knockOutQuestion } from "./knock-out.js";
import { news } from "./news.js";
import { yourCardsToDraw, yourDrink, yourWater } from "./own-drink.js";
import { strip } from "./strip.js";
import { proposalStrip } from "./without-host.js";

/** @param {View} view @param {boolean} [asksAboutTheEnd] False where the screen asks that itself. */
export function notice(view, asksAboutTheEnd = true) {
  const proposal = proposalStrip(view);
  const asked = isShared(view)
    ? view.phase === "playing" && board(view)
    : yourDrink(view) ||
      playOn(view) ||
      yourCardsToDraw(view) ||
      proposal ||
      comeBack(view) ||
      knockOut(view) ||
      (asksAboutTheEnd && roundEnd(view)) ||
      yourWater(view) ||
      youAreOut(view);
  return h("div.phone__notice", null, asked, news(view, Boolean(asked)));
}

/** @param {View} view */
function playOn({ paused_idle, you }) {
  const resume = mainButton(t("Play on"), () => send({ type: "play_on" }));
  return (
    paused_idle &&
    you &&
    strip("idle", "dare", t("Still there?"), t("Paused, since nobody was playing"), resume)
  );
}

/** @param {View} view */
function comeBack(view) {
  const me = yourSeat(view);
  if (!me || !(me.sitting_out || me.stand_in)) return null;
  const back = mainButton(t("I'm back"), () => send({ type: "sit_out", on: false }));
  return strip(
    "back",
    "quiet",
    me.stand_in ? t("A bot is playing for you") : t("You're sitting out"),
    "",
    back,
  );
}

/** @param {View} view */
function knockOut(view) {
  const question = knockOutQuestion(view);
  if (!question) return null;
  const buttons = [
    button(t("No"), question.no, { class: { strip__pass: true } }),
    mainButton(t("Yes"), question.yes),
  ];
  return strip(`out ${question.key} ${view.round}`, "dare", question.title, question.why, buttons);
}

/** @param {View} view */
function roundEnd(view) {
  if (!view.ending || !view.ending.ask || !(view.you || view.host)) return null;
  const { winner } = view.ending;
  const why = winner
    ? t("It looks like {name} won", { name: nameOf(view, winner) })
    : t("The fewest cards win");
  return strip("ending", "dare", t("Is the round over?"), why, [
    view.went_out && button(t("No"), () => send({ type: "not_over" }), { class: { strip__pass: true } }),
    mainButton(t("Yes"), () => askRoundEnd()),
  ]);
}

/** At a real table, where the pad stays. @param {View} view */
function youAreOut(view) {
  const me = yourSeat(view);
  if (holdsCards(view) || !me || me.knocked_out === undefined) return null;
  return strip("out", "quiet", t("You're out of this round"), t("Your taps are for whoever is on turn"));
}
