// What the dashboard plays and says. It follows what is on the screen, so that the voice never runs ahead.

import { play } from "../lib/sound.js";
import { state } from "../lib/state.js";
import { recall } from "../lib/storage.js";
import { announce } from "../lib/toast.js";
import { sentences, spoken } from "../lib/words.js";
import { merged } from "../parts/calls.js";
import { newQuestion } from "../parts/latest-news.js";
import { turnOf } from "../parts/seat.js";
import { spokenStage } from "../parts/stage.js";
import { isWaterCall } from "../parts/water.js";
import { say } from "./announcer.js";
import { isBig } from "./director.js";

const SOUNDED_WHEN_SHOWN = ["drink", "won"];

/** @param {View} view @param {FeedLine[]} lines @param {View} before */
export function soundNews(view, lines, before) {
  sound(lines.map(({ kind }) => kind).filter((kind) => !SOUNDED_WHEN_SHOWN.includes(kind)));
  for (const { undid, kind, text } of lines) if (undid || kind === "knocked_out") sound([], text);
  const told = lines
    .filter((line) => !isWaterCall(line))
    .map((line) => (line.call ? spoken(line.call) : line.text));
  const turn = view.turn && !view.stage && (view.turn !== before.turn || before.stage) ? turnOf(view) : "";
  announce([...told, turn, newQuestion(view, before)].filter(Boolean));
}

/** @param {View} view */
export function soundScene(view) {
  const [stage, ending] = [state.stage, state.endScenes.showing];
  const { drinks = [] } = ending || state.news.showing || {};
  const shown = stage
    ? `${stage.number} ${!stage.result}`
    : drinks.length
      ? `drink ${drinks[0].number}`
      : ending
        ? "won"
        : "";
  if (shown === state.announced) return;
  state.announced = shown;
  if (stage) {
    sound([stage.result ? "result" : stage.tune], spokenStage(view, stage));
    announce([spokenStage(view, stage)]);
  } else if (drinks.length) {
    const words = sentences(merged(drinks).map(({ call }) => spoken(call)));
    sound([isBig(drinks) ? "big_drink" : "drink"], words);
  } else if (ending && view.recap) sound(["won"], view.recap.title);
}

/** @param {(string | StageView["tune"])[]} tunes @param {string} [words] */
function sound(tunes, words) {
  if (recall("sound", true)) play(tunes);
  if (words && recall("voice", false)) say(words);
}
