// The one owner of what a phone shows and what waits.
// First comes the stage, then this player's own pace, a round's last scenes, and a drink to give.
// Each hides the rest, apart from UNO.

import { h } from "../lib/dom.js";
import { redraw } from "../lib/redraw.js";
import { t } from "../lib/words.js";
import { secondsToGo } from "../parts/at-the-table.js";
import { withoutYou } from "../parts/calls.js";
import { button } from "../parts/controls.js";
import { drinkersScene, endScenes, hasScenes, winnerScene } from "../parts/round-end.js";
import { onStage } from "../parts/stage.js";
import { newsWaits } from "./news.js";
import { yourDrink, yourWater } from "./own-drink.js";
import { paceQuestion } from "./pace-question.js";
import { pickScene, pickToMake } from "./picks.js";
import { phoneStage } from "./stage.js";

/** @typedef {{key: string, look: string, content: Content}} Scene */

/** What has the whole screen, if anything does. @param {View} view @returns {Scene | null} */
export function sceneOf(view) {
  const scene = stageScene(view) || question(view) || endScene(view) || pick(view);
  if (scene) newsWaits();
  return scene;
}

/** @param {View} view */
function stageScene(view) {
  const stage = onStage(view);
  if (!stage) return null;
  endScenes.wait();
  const isAsked = stage.at_the_table
    ? !secondsToGo(view, stage)
    : view.you && stage.waiting_for.includes(view.you.seat);
  const key = `${stage.number} ${Boolean(stage.result)} ${Boolean(isAsked)}`;
  return { key, look: stage.kind, content: phoneStage(view, stage) };
}

/** @param {View} view */
function endScene(view) {
  const ending = hasScenes(view) && endScenes.showing();
  if (!ending || !view.recap) return null;
  const next = () => {
    endScenes.moveOn();
    redraw();
  };
  const foot = h("footer.scene__foot", null, button(t("Next"), next));
  if (!ending.drinks.length)
    return { key: "winner", look: "ending", content: winnerScene(view, view.recap, foot) };
  const content = drinkersScene(
    view,
    withoutYou(view, ending.drinks),
    yourDrink(view) || yourWater(view),
    foot,
  );
  return { key: `drinks ${ending.drinks[0].number}`, look: "ending", content };
}

/** @param {View} view */
function pick(view) {
  const waiting = pickToMake(view);
  return waiting
    ? { key: `pick ${waiting.number}`, look: "chosen", content: pickScene(view, waiting) }
    : null;
}

/** @param {View} view */
function question(view) {
  const content = paceQuestion(view);
  return content && { key: "pace", look: "ending", content };
}
