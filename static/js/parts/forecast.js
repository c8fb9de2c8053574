import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { redraw } from "../lib/redraw.js";
import { plural, t } from "../lib/words.js";
import { button } from "./controls.js";

const SETTLE_MS = 200;
const USUAL_PLAYERS = 4;
const UNITS = [t("minutes a round"), t("sips an hour"), t("beers an hour"), t("of sips are water")];

/** @type {Map<string, Forecast | string>} A forecast, or why there is none. */
const answers = new Map();
/** @type {Set<string>} */
const asked = new Set();
/** @type {Map<string, number>} When each question was last on screen. */
const wanted = new Map();
let lastDrawn = 0;
/** @type {Forecast | null} */
let lastShown = null;

/**
 * @param {Settings} settings @param {number} players
 * @param {{brief?: boolean, switchOff?: (rules: number[]) => void}} [options]
 */
export function forecast(settings, players, { brief, switchOff } = {}) {
  const count = players < 2 ? USUAL_PLAYERS : players;
  const answer = lookUp(settings, count);
  if (typeof answer === "string") return h("p.forecast", null, t("No forecast. {why}", { why: answer }));
  // The old figures stay until the new ones come, so that the switches beside them don't jump.
  const shown = (lastShown = answer || lastShown);
  const values = shown
    ? [
        Math.round(shown.minutes_per_round),
        Math.round(shown.sips_per_hour),
        shown.beers_per_hour.toLocaleString(page.language.tag),
        `${Math.round(shown.water_share * 100)}%`,
      ]
    : UNITS.map(() => "…");
  const figures = values.map((value, place) =>
    h("p", null, h("b", null, value), " ", h("small", null, UNITS[place])),
  );
  const details = !brief &&
    shown && [
            h(
        "small",
        null,
        shown.finishes_per_hour > 0
          ? t("The beers include finishes. {assumptions}", { assumptions: shown.assumptions })
          : shown.assumptions,
      ),
    ];
  return h(
    "div.forecast",
    { "aria-busy": !answer },
    h(
      "div.forecast__summary",
      null,
      h(
        "strong",
        null,
        plural("Forecast for each of {count} player", "Forecast for each of {count} players", count),
      ),
      h("div.forecast__figures", null, figures),
    ),
    details && h("div.forecast__details", null, details),
  );
}

/** @param {Settings} settings @param {number} players */
function lookUp({ rules, pace, table, drinks }, players) {
  const request = {
    ...rules,
    name: "",
    drinking_rules: drinks ? rules.drinking_rules : [],
    pace,
    table,
    players,
  };
  const question = JSON.stringify(request);
  wanted.set(question, (lastDrawn = Date.now()));
  if (!asked.has(question)) {
    asked.add(question);
    setTimeout(() => fetchIfStillWanted(question, request), SETTLE_MS);
  }
  return answers.get(question);
}

/** @param {string} question @param {object} request */
async function fetchIfStillWanted(question, request) {
  if (lastDrawn - (wanted.get(question) || 0) > SETTLE_MS / 4) return void asked.delete(question);
  try {
    answers.set(question, await post("forecast", request));
  } catch (error) {
    answers.set(question, /** @type {Error} */ (error).message);
    setTimeout(() => asked.delete(question), 5000);
  }
  redraw();
}
