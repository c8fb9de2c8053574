import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { change, needs, state, update } from "../lib/state.js";
import { guarded } from "../lib/taps.js";
import { t } from "../lib/words.js";
import { icon } from "./icon.js";

/** @typedef {Omit<SettingsView, "lines">} Forecasted */

const SETTLE_MS = 200;
const RETRY_MS = 5000;
const USUAL_PLAYERS = 4;
const MUCH_WATER_MINUTES = 15;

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
    state.showsFigures = Boolean(openElsewhere) || !state.showsFigures;
    (openElsewhere || update)();
  };
  const isOpen = state.showsFigures && !openElsewhere;
  const isMuchWater = Boolean(answer && answer.water_minutes_per_hour > MUCH_WATER_MINUTES);
  const offerProps = { type: "button", onclick: playTipsy, ...guarded(`tipsy ${answer && answer.summary}`) };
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

/** A forecast, why there is none, or nothing yet. @param {Forecasted} settings @param {number} players */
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
  needs(() => askSoon(question, request));
  return state.forecasts[question] && state.forecasts[question].answer;
}

/** Only what is still on screen a moment later is asked. @param {string} question @param {object} request */
function askSoon(question, request) {
  const entry = (state.forecasts[question] = Object.assign(state.forecasts[question] || {}, {
    wantedAt: state.now,
  }));
  const ask = async () => {
    if (entry.wantedAt !== state.now) return void (entry.isAsked = false);
    const answer = await post("forecast", request).catch(({ message }) => message);
    if (typeof answer === "string")
      setTimeout(() => change(state.forecasts[question], { isAsked: false }), RETRY_MS);
    change(state.forecasts[question], { answer });
  };
  if (!entry.isAsked) setTimeout(ask, SETTLE_MS);
  entry.isAsked = true;
}
