// A race is timed on this phone, from when its button appeared, so that a slow network loses nobody a race.

import { h } from "../lib/dom.js";
import { catalog, page } from "../lib/page.js";
import { party, send } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { t } from "../lib/words.js";
import { asked } from "./prompts.js";

const QUICKEST_MS = 120; // Sooner than this, the tap was meant for what was there before.
const LINGER_MS = 1200; // Late and repeated taps land on the result, and not on what lies under it.

/** @typedef {{prompt: number, since: number, milliseconds?: number, overAt?: number}} Race */

/** @type {Set<number>} */
const started = new Set();
/** @type {Race | null} */
let latest = null;

/** The race that is being run on this phone, or has only just been. */
export function raceOnScreen() {
  const now = performance.now();
  const open = (party.view ? asked(party.view, "slowest") : []).map(({ prompt }) => prompt.number);
  if (latest && !latest.overAt && !isRunning(latest, open, now)) linger(latest);
  const next = open.find((prompt) => !started.has(prompt));
  if (next !== undefined && (!latest || latest.overAt)) {
    started.add(next);
    latest = { prompt: next, since: now };
    setTimeout(redraw, catalog.limits.race_seconds * 1000 + 20);
  }
  return latest && now - (latest.overAt || now) < LINGER_MS ? latest : null;
}

export function raceButton() {
  const race = raceOnScreen();
  if (!race) return null;
  if (race.overAt)
    return h("div.picker.race.race--over", { role: "status", onclick: () => linger(race) }, result(race));
  const tap = () => {
    const milliseconds = Math.round(performance.now() - race.since);
    if (milliseconds < QUICKEST_MS || race.milliseconds) return;
    race.milliseconds = milliseconds;
    send({ type: "race", prompt: race.prompt, milliseconds });
    redraw();
  };
  return h(
    "button.picker.race",
    { key: race.prompt, onclick: tap },
    t("Tap!"),
    h("small", null, t("The slowest loses")),
  );
}

/** @param {Race} race */
function linger(race) {
  race.overAt = performance.now();
  setTimeout(redraw, LINGER_MS + 20);
}

/** @param {Race} race @param {number[]} open @param {number} now */
function isRunning({ prompt, since, milliseconds }, open, now) {
  return open.includes(prompt) && !milliseconds && now - since <= catalog.limits.race_seconds * 1000;
}

/** @param {Race} race */
function result({ milliseconds }) {
  if (!milliseconds) return t("The race is over");
  const seconds = (milliseconds / 1000).toLocaleString(page.language.tag, { maximumFractionDigits: 2 });
  return t("You tapped in {seconds} s.", { seconds });
}
