// The stage on a phone, with this player's way to answer.

import { h } from "../lib/dom.js";
import { send, trySending } from "../lib/party.js";
import { holdsCards } from "../lib/traits.js";
import { commaList, t } from "../lib/words.js";
import { atTheTable } from "../parts/at-the-table.js";
import { ballot } from "../parts/ballot.js";
import { button, textForm } from "../parts/controls.js";
import { nameOf } from "../parts/seat.js";
import { dareButtons, hostsStageButtons, offerButtons, questionOf, stageScene } from "../parts/stage.js";
import { hostButton } from "./on-demand.js";
import { raceButton, raceHint } from "./race.js";

const DRAFT_MS = 400;
const MOST_NAMED = 3;

let draftTimer = 0;

/** @param {View} view @param {StageView} stage */
export function phoneStage(view, stage) {
  const buttons = {
    foot: [hostsStageButtons(view, stage), undoButton(view, stage)],
    corner: hostButton(view),
  };
  if (stage.at_the_table && !stage.result)
    return stageScene(view, stage, { ...atTheTable(view, stage), ...buttons });
  const answers = !stage.result && answersTo(view, stage);
  const waiting = answers ? "" : waitingFor(view, stage);
  /** @type {Record<string, string>} */
  const hints = {
    slowest: raceHint(stage),
    voted: waiting,
    minority: waiting || t("The smaller side loses"),
  };
  return stageScene(view, stage, { answers, hint: hints[stage.kind], ...buttons });
}

/** @param {View} view @param {StageView} stage */
function waitingFor(view, { waiting_for }) {
  const names = waiting_for.length <= MOST_NAMED && commaList(waiting_for.map((id) => nameOf(view, id)));
  return names ? t("Waiting for {names}", { names }) : t("Waiting for the votes");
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
  const { draft: value, longest: most } = /** @type {Writing} */ (on_stage && on_stage.answer);
  const make = async (/** @type {string} */ text) => (await send({ type: "make_rule", prompt, text })).ok;
  // The server keeps what was typed so far, so that a reload or a locked phone doesn't lose it.
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    clearTimeout(draftTimer);
    draftTimer = setTimeout(() => trySending({ type: "draft_answer", prompt, text: target.value }), DRAFT_MS);
  };
  const field = { id: "made-rule", label: t("Or type your own"), action: t("Make it"), value, most };
  return h(
    "div.offers",
    { oninput },
    offerButtons(question),
    textForm({ ...field, draft: `rule ${prompt}` }, make),
  );
}
