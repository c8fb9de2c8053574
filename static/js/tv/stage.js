// The stage on the dashboard. Answers are given on the phones, apart from those of seats that have none.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { atTheTable } from "../parts/at-the-table.js";
import { dareButtons, hostsStageButtons, offerButtons, questionOf, stageScene } from "../parts/stage.js";
import { hostButton, isHostAtTheControls } from "./top-bar.js";

/** @param {View} view @param {StageView} stage */
export function tvStage(view, stage) {
  const foot = isHostAtTheControls(view) && [hostsStageButtons(view, stage), hostButton(view)];
  if (stage.at_the_table && !stage.result)
    return stageScene(view, stage, { ...atTheTable(view, stage), foot });
  const question = stage.kind === "rule" && questionOf(view, stage);
  /** @type {Record<string, string>} */
  const hints = {
    slowest: t("Tap your phone! The slowest loses"),
    voted: t("Vote on your phone"),
    minority: t("Pick on your phone. The smaller side loses"),
  };
  return stageScene(view, stage, {
    answers: question
      ? h("div.row", null, offerButtons(question))
      : stage.kind === "dare" && dareButtons(view, stage),
    hint: hints[stage.kind],
    foot,
  });
}
