// A race is timed on this phone, from when its button appeared, so that a slow network loses nobody a race.

import { h } from "../lib/dom.js";
import { catalog, page } from "../lib/page.js";
import { party, send } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { toast } from "../lib/toast.js";
import { t } from "../lib/words.js";
import { asked } from "./prompts.js";

const QUICKEST_MS = 120; // Sooner than this, the tap was meant for what was there before.

/** @type {Map<number, {since: number, tapped: boolean}>} By prompt. */
const races = new Map();

/** The race that this phone has still to tap in, if there is one. */
export function openRace() {
  const [waiting] = (party.view ? asked(party.view, "slowest") : []).filter(
    ({ prompt }) => !isOver(prompt.number),
  );
  return waiting && waiting.prompt;
}

export function raceButton() {
  const prompt = openRace();
  if (!prompt) return null;
  const race = races.get(prompt.number) || start(prompt.number);
  const tap = () => {
    const milliseconds = Math.round(performance.now() - race.since);
    if (milliseconds < QUICKEST_MS || race.tapped) return;
    race.tapped = true;
    send({ type: "race", prompt: prompt.number, milliseconds }).then(({ ok }) => {
      const seconds = (milliseconds / 1000).toLocaleString(page.language.tag, { maximumFractionDigits: 2 });
      if (ok) toast(t("You tapped in {seconds} s.", { seconds }));
    });
    redraw();
  };
  return h(
    "button.picker.race",
    { key: prompt.number, onclick: tap },
    t("Tap!"),
    h("small", null, t("The slowest loses")),
  );
}

/** @param {number} number */
function start(number) {
  const race = { since: performance.now(), tapped: false };
  races.set(number, race);
  setTimeout(redraw, catalog.limits.race_seconds * 1000 + 1);
  return race;
}

/** @param {number} number */
function isOver(number) {
  const race = races.get(number);
  return (
    race !== undefined && (race.tapped || performance.now() - race.since > catalog.limits.race_seconds * 1000)
  );
}
