// What reaches someone who isn't looking at the phone: a buzz, a chime, a screen reader's voice.

import { play } from "../lib/sound.js";
import { state } from "../lib/state.js";
import { recall } from "../lib/storage.js";
import { announce } from "../lib/toast.js";
import { t } from "../lib/words.js";
import { newQuestion } from "../parts/latest-news.js";
import { spokenStage } from "../parts/stage.js";
import { isWaterCall } from "../parts/water.js";
import { isMyTurn, whoseTurn } from "./glance.js";
import { newDrink, yourBreakLeft } from "./own-drink.js";

/** @param {View} view @param {FeedLine[]} lines @param {View} before */
export function alertTo(view, lines, before) {
  const drink = newDrink(view, before);
  const isHeld = (/** @type {View} */ { paused, stage }) => Boolean(paused || stage);
  const turnMoved =
    view.turn &&
    (view.turn !== before.turn || view.round !== before.round || isHeld(view) !== isHeld(before));
  const myTurn = turnMoved && isMyTurn(view) && !view.stage;
  if (recall("chime", true) && myTurn) play(["turn"]);
  // Water that only this phone knows of buzzes like a drink, since the TV has just called one.
  if (myTurn || (drink && (drink.unit !== "water" || !yourBreakLeft(view))))
    buzz(myTurn ? [90, 60, 90] : drink && drink.heavy ? [200, 80, 400] : 200);
  const told = lines
    .filter((line) => !isYourDrink(view, line) && !isWaterCall(line))
    .map((line) => line.text);
  announce(
    [
      ...told,
      drink ? t("For you: {amount}. {why}", { amount: drink.amount, why: drink.why }) : "",
      turnMoved && !view.stage ? whoseTurn(view) : "",
      newQuestion(view, before),
    ].filter(Boolean),
  );
}

/** @param {View} view */
export function alertToStage(view) {
  const stage = state.scene && state.stage;
  const now = stage ? `${stage.number} ${Boolean(stage.result)}` : "";
  if (stage && now !== state.announced) {
    announce([spokenStage(view, stage)]);
    if (view.you && stage.waiting_for.includes(view.you.seat) && !stage.result) buzz(200);
  }
  state.announced = now;
}

/** That is told only as your own pace has it. @param {View} view @param {FeedLine} line */
export function isYourDrink({ you }, { call, seats = [] }) {
  return Boolean(you && call && call.unit !== "cards" && seats.includes(you.seat));
}

/** @param {number | number[]} pattern */
function buzz(pattern) {
  if (recall("buzz", true) && navigator.vibrate) navigator.vibrate(pattern);
}
