import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { redraw } from "../lib/redraw.js";
import { guardedOnChange } from "../lib/taps.js";
import { t } from "../lib/words.js";
import { icon } from "./icon.js";

/** @typedef {Omit<SettingsView, "lines">} Forecasted */

const SETTLE_MS = 200;
const RETRY_MS = 5000;
const USUAL_PLAYERS = 4;
const MUCH_WATER_MINUTES = 15;

/** @type {Map<string, Forecast | string>} A forecast, or why there is none. */
const answers = new Map();
/** @type {Set<string>} */
const asked = new Set();
/** @type {Map<string, number>} When each question was last on screen. */
const wanted = new Map();
let lastDrawn = 0;
let figuresShown = false;

/**
 * One sentence, with the figures behind a tap. It never shows those of other settings.
 * @param {Forecasted} settings @param {number} players
 * @param {(() => void) | null} [playTipsy] Offered if there would be much water. A looser pace never is.
 * @param {() => void} [openElsewhere] Where there is no room for the figures, it opens a sheet that has this.
 */
export function forecast(settings, players, playTipsy, openElsewhere) {
  const answer = lookUp(settings, players);
  if (typeof answer === "string") return h("p.forecast", null, t("No forecast. {why}", { why: answer }));
  const onclick = () => {
    figuresShown = Boolean(openElsewhere) || !figuresShown;
    (openElsewhere || redraw)();
  };
  const isOpen = figuresShown && !openElsewhere;
  const isMuchWater = Boolean(answer && answer.water_minutes_per_hour > MUCH_WATER_MINUTES);
  const offerProps = { type: "button", onclick: playTipsy, ...guardedOnChange("tipsy", String(isMuchWater)) };
  const offer =
    playTipsy && isMuchWater && h("button.button.forecast__offer", offerProps, t("Play Tipsy instead"));
  const sentence = h("span", null, answer ? answer.summary : t("Working out the forecast…"));
  return h(
    "div.forecast",
    { "aria-busy": !answer },
    h(
      "div.forecast__head",
      null,
      h(
        "button.forecast__summary",
        { type: "button", "aria-expanded": isOpen, onclick },
        sentence,
        icon(isOpen ? "up" : "down"),
      ),
      offer,
    ),
    answer &&
      isOpen &&
      h("div.forecast__details", null, h("dl", null, figures(answer)), h("small", null, answer.assumptions)),
  );
}

/** @param {Forecasted} settings @param {number} players */
export function hasForecast(settings, players) {
  return typeof lookUp(settings, players) === "object";
}

/** @param {Forecast} answer */
function figures(answer) {
  const { tag } = page.language;
  /** @type {[string, number | string][]} */
  const rows = [
    [t("Players"), answer.players],
    [t("Beers an hour, each"), answer.beers_per_hour],
    [t("Sips an hour, each"), Math.round(answer.sips_per_hour)],
    [t("Whole drinks an hour, each"), answer.finishes_per_hour],
    [t("Shots an hour, each"), answer.shots_per_hour],
    [t("Calls an hour"), Math.round(answer.calls_per_hour)],
    [
      t("Calls that are water"),
      answer.water_calls && answer.water_calls.toLocaleString(tag, { style: "percent" }),
    ],
    [t("Minutes in a round"), Math.round(answer.minutes_per_round)],
    [t("Minutes in a long round"), Math.round(answer.long_round_minutes)],
  ];
  return rows
    .filter(([, value]) => value)
    .map(([label, value]) => [h("dt", null, label), h("dd", null, value.toLocaleString(tag))]);
}

/** @param {Forecasted} settings @param {number} players */
function lookUp({ rules, pace, table, drinks }, players) {
  const request = {
    ...rules,
    name: "",
    lines: undefined,
    drinking_rules: drinks ? rules.drinking_rules : [],
    pace,
    table,
    players: players < 2 ? USUAL_PLAYERS : players,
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
    setTimeout(() => asked.delete(question) && redraw(), RETRY_MS);
  }
  redraw();
}
