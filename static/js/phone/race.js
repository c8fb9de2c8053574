// A button is timed on this phone, from when it first appeared, so that a slow network loses nobody a race.

import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { sayShown, trySending } from "../lib/party.js";
import { state, update } from "../lib/state.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";

const QUICKEST_MS = 120; // Sooner than this, the finger was on its way to what was there before.

/** @typedef {{key: string, shownAt: number, milliseconds?: number}} Race It is stored, so that a reload doesn't start it again. */

/** Starts the clock as the button appears. @param {View} view */
export function followRace(view) {
  const { stage } = state;
  if (!stage || stage.shape !== "button" || !view.on_stage || view.paused) return;
  const stored = recall("race", /** @type {Race | null} */ (null));
  const tappedIn = stored && stored.key.startsWith(`${page.code} ${stage.number} `) && stored.milliseconds;
  // The server has been away, or this page has, and is still waiting for a tap that was made.
  if (tappedIn && state.raceTapped !== keyOf(stage))
    report(stage, { key: keyOf(stage), shownAt: 0, milliseconds: tappedIn });
  if (document.hidden || state.raceShown === keyOf(stage)) return;
  if (!raceOf(stage)) remember("race", { key: keyOf(stage), shownAt: Date.now() });
  state.raceShown = keyOf(stage);
  sayShown(stage.number);
}

/** @param {StageView} stage @param {TimedButton} shape */
export function raceButton(stage, { label }) {
  // It counts when the finger lands, whether it then slides or stays down. A click is a key, or a screen reader.
  const tap = (/** @type {Event} */ { timeStamp }) => {
    const race = raceOf(stage);
    if (!race) return;
    const landedAt = Date.now() - (performance.now() - timeStamp);
    const milliseconds = Math.round(landedAt - race.shownAt);
    if (milliseconds < QUICKEST_MS || state.raceTapped === race.key) return;
    report(stage, { ...race, milliseconds });
    update();
  };
  return state.raceTapped !== keyOf(stage) && h("button.race", { onpointerdown: tap, onclick: tap }, label);
}

/** @param {StageView} stage @param {Required<Race>} race */
function report(stage, race) {
  state.raceTapped = race.key;
  remember("race", race);
  trySending({ type: "answer", prompt: stage.number, value: race.milliseconds });
}

/** @param {StageView} stage */
export function raceHint(stage) {
  const { milliseconds = 0 } = raceOf(stage) || {};
  if (!milliseconds) return "";
  return t("You tapped in {seconds} s", {
    seconds: (milliseconds / 1000).toLocaleString(page.language.tag),
  });
}

/** @param {StageView} stage */
function raceOf(stage) {
  const race = recall("race", /** @type {Race | null} */ (null));
  return race && race.key === keyOf(stage) ? race : null;
}

/** @param {StageView} stage */
function keyOf({ number, began }) {
  return `${page.code} ${number} ${began}`;
}
