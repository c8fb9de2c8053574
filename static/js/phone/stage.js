// The stage on a phone, with this player's way to answer.

import { h } from "../lib/dom.js";
import { catalog } from "../lib/page.js";
import { send } from "../lib/party.js";
import { holdsCards } from "../lib/traits.js";
import { t } from "../lib/words.js";
import { button, textForm } from "../parts/controls.js";
import {
  dareButtons,
  hostsStageButtons,
  offerButtons,
  questionOf,
  secondsLeft,
  stageScene,
} from "../parts/stage.js";
import { ballot } from "./ballot.js";
import { raceButton, raceHint } from "./race.js";

const RULE_FIELD = "made-rule";

let ruleSentFor = 0;

/** @param {View} view @param {StageView} stage */
export function phoneStage(view, stage) {
  const answers = !stage.result && answersTo(view, stage);
  const hint =
    stage.kind === "slowest"
      ? raceHint(stage)
      : stage.kind === "voted" && !answers
        ? t("Waiting for the votes")
        : "";
  return stageScene(view, stage, {
    answers,
    hint,
    foot: [hostsStageButtons(view, stage), undoButton(view, stage)],
  });
}

/** A wrong key at a real table would otherwise hold everyone up for a minute. @param {View} view @param {StageView} stage */
function undoButton(view, { report }) {
  const mayUndo =
    !holdsCards(view) &&
    !view.paused &&
    (view.reports || []).some(({ number, may_undo }) => may_undo && number === report);
  return mayUndo && button(t("Undo"), () => send({ type: "undo", report }), { key: "undo" });
}

/** @param {View} view @param {StageView} stage */
function answersTo(view, stage) {
  if (stage.kind === "dare") return dareButtons(view, stage);
  const question = questionOf(view, stage);
  if (!question) return null;
  if (stage.kind === "slowest") return !view.paused && raceButton(stage);
  if (stage.kind === "rule") return ruleForm(view, stage, question);
  return ballot(view, question.targets, (target) => send({ type: "vote", prompt: stage.number, target }));
}

/** @param {View} view @param {StageView} stage @param {Question} question */
function ruleForm(view, stage, question) {
  const make = async (/** @type {string} */ text) =>
    (await send({ type: "make_rule", prompt: stage.number, text })).ok;
  const field = document.querySelector(`input[name=${RULE_FIELD}]`);
  const typed = field instanceof HTMLInputElement ? field.value.trim() : "";
  // When the time is up, what was typed so far is the rule. With nothing typed, the server takes the first on offer.
  if (typed && !secondsLeft(view, stage) && ruleSentFor !== stage.number) {
    ruleSentFor = stage.number;
    make(Array.from(typed).slice(0, catalog.limits.made_rule).join(""));
  }
  const own = { id: RULE_FIELD, label: t("Or type your own"), action: t("Make it") };
  return h("div.offers", null, offerButtons(question), textForm(own, make));
}
