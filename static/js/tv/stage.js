// The stage on the dashboard. Answers are given on the phones, apart from those of seats that have none.

import { h } from "../lib/dom.js";
import { atTheTable } from "../parts/at-the-table.js";
import { hostsStageButtons, optionButtons, stageScene } from "../parts/stage.js";
import { hostButton, isHostAtTheControls } from "./top-bar.js";

/** @param {View} view @param {StageView} stage */
export function tvStage(view, stage) {
  const foot = isHostAtTheControls(view) && [hostsStageButtons(view, stage), hostButton(view)];
  if (stage.aloud && !stage.result)
    return stageScene(view, stage, { ...atTheTable(view, stage, stage.aloud), foot });
  const shape = view.on_stage && view.on_stage.answer;
  const answers = shape && "options" in shape && h("div.row", null, optionButtons(view, stage, shape));
  return stageScene(view, stage, { answers, hint: stage.hints.dashboard, foot });
}
