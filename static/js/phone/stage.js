// The stage on a phone, with this player's way to answer.

import { h } from "../lib/dom.js";
import { send, trySending } from "../lib/party.js";
import { change, state } from "../lib/state.js";
import { holdsCards } from "../lib/traits.js";
import { t } from "../lib/words.js";
import { atTheTable } from "../parts/at-the-table.js";
import { ballot } from "../parts/ballot.js";
import { button, textForm } from "../parts/controls.js";
import { dareButtons, hostsStageButtons, offerButtons, questionOf, stageScene } from "../parts/stage.js";
import { raceButton, raceHint } from "./race.js";

const DRAFT_MS = 400;

let draftTimer = 0;

/** @param {View} view @param {StageView} stage */
export function phoneStage(view, stage) {
  const foot = [hostsStageButtons(view, stage), undoButton(view, stage)];
  if (stage.at_the_table && !stage.result)
    return stageScene(view, stage, { ...atTheTable(view, stage), foot });
  const answers = !stage.result && answersTo(view, stage);
  const waiting = answers ? "" : t("Waiting for the votes");
  /** @type {Record<string, string>} */
  const hints = {
    slowest: raceHint(stage),
    voted: waiting,
    minority: waiting || t("The smaller side loses"),
  };
  return stageScene(view, stage, { answers, hint: hints[stage.kind], foot });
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
  if (stage.kind === "rule") return ruleForm(view, question);
  if (stage.sides) {
    const take = (/** @type {number} */ place) =>
      send({ type: "take_side", prompt: stage.number, side: place ? 1 : 0 });
    return h(
      "div.sides",
      null,
      stage.sides.map((side, place) => h("button", { onclick: () => take(place) }, side)),
    );
  }
  return ballot(view, question.targets, (target) => send({ type: "vote", prompt: stage.number, target }));
}

/** @param {View} view @param {Question} question */
function ruleForm({ on_stage }, question) {
  const { prompt } = question;
  const saved = on_stage && "draft" in on_stage.answer ? on_stage.answer.draft : "";
  const { [`rule ${prompt}`]: typed = saved } = state.drafts; // The server's lags behind the typing.
  const make = async (/** @type {string} */ text) => (await send({ type: "make_rule", prompt, text })).ok;
  // The server keeps what was typed so far, so that a reload or a locked phone doesn't lose it.
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    change(state.drafts, { [`rule ${prompt}`]: target.value });
    clearTimeout(draftTimer);
    draftTimer = setTimeout(() => trySending({ type: "draft_answer", prompt, text: target.value }), DRAFT_MS);
  };
  const own = { id: "made-rule", label: t("Or type your own"), action: t("Make it"), value: typed };
  return h("div.offers", { oninput }, offerButtons(question), textForm(own, make));
}
