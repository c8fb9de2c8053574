// The latest drinks, as the largest thing on the one screen that a table shares.

import { h } from "../lib/dom.js";
import { secondsSinceView } from "../lib/party.js";
import { redrawAfter } from "../lib/redraw.js";
import { t } from "../lib/words.js";
import { calls } from "../parts/calls.js";

const LAPSE_SECONDS = 3 * 60; // As on a phone: nobody comes back to a debt.
const FRESH_SECONDS = 8;
const TOGETHER_SECONDS = 6; // A drink stays beside a newer one that came this soon after it.
const MOST_CALLS = 6;

/** @param {View} view */
export function board(view) {
  const now = Number(view.now) + secondsSinceView();
  const deal = view.feed.filter(({ kind }) => kind === "round_started").pop();
  const drinks = /** @type {DrinkLine[]} */ (
    view.feed.filter(
      ({ callout, number }) => callout && callout.tone !== "dare" && !(deal && number < deal.number),
    )
  ).reverse();
  const age = drinks.length ? now - Number(drinks[0].at) : LAPSE_SECONDS;
  if (age >= LAPSE_SECONDS)
    return view.rules.drinks && h("p.board.board--empty", null, t("Every drink shows here."));
  redrawAfter(1000 * ((age < FRESH_SECONDS ? FRESH_SECONDS : LAPSE_SECONDS) - age));
  const latest = drinks.filter(({ at }) => Number(drinks[0].at) - Number(at) <= TOGETHER_SECONDS);
  const isFresh = age < FRESH_SECONDS;
  return h(
    "div.board",
    { class: { "board--fresh": isFresh } },
    calls(view, isFresh ? latest : latest.map(inBrief), MOST_CALLS),
  );
}

/** The table has had time to read the rule's own words, and the keys want their room back. @param {DrinkLine} line */
function inBrief(line) {
  return { ...line, callout: { ...line.callout, words: "" } };
}
