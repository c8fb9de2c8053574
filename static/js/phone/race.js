// A race is timed on this phone, from when its button first appeared, so that a slow network loses nobody a race.

import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { trySending } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";

const QUICKEST_MS = 120; // Sooner than this, the finger was on its way to what was there before.

/** @typedef {{key: string, shownAt: number, milliseconds?: number}} Race It is stored, so that a reload doesn't start it again. */

let tapped = "";

/** @param {StageView} stage */
export function raceButton(stage) {
  const stored = recall("race", /** @type {Race | null} */ (null));
  const tappedIn = stored && stored.key.startsWith(`${page.code} ${stage.number} `) && stored.milliseconds;
  // The server has been away, or this page has, and is still waiting for a tap that was made.
  if (tappedIn && tapped !== keyOf(stage))
    report(stage, { key: keyOf(stage), shownAt: 0, milliseconds: tappedIn });
  if (!raceOf(stage) && !document.hidden) remember("race", { key: keyOf(stage), shownAt: Date.now() });
  // It counts when the finger lands, whether it then slides or stays down. A click is a key, or a screen reader.
  const tap = (/** @type {Event} */ { timeStamp }) => {
    const race = raceOf(stage);
    if (!race) return;
    const landedAt = Date.now() - (performance.now() - timeStamp);
    const milliseconds = Math.round(landedAt - race.shownAt);
    if (milliseconds < QUICKEST_MS || tapped === race.key) return;
    report(stage, { ...race, milliseconds });
    redraw();
  };
  return tapped !== keyOf(stage) && h("button.race", { onpointerdown: tap, onclick: tap }, t("Tap!"));
}

/** @param {StageView} stage @param {Required<Race>} race */
function report(stage, race) {
  tapped = race.key;
  remember("race", race);
  trySending({ type: "race", prompt: stage.number, milliseconds: race.milliseconds });
}

/** @param {StageView} stage */
export function raceHint(stage) {
  const { milliseconds = 0 } = raceOf(stage) || {};
  if (!milliseconds) return t("The slowest loses");
  return t("You tapped in {seconds} s.", {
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
