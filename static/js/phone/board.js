// The latest drinks, as the largest thing on the one screen that a table shares.

import { h } from "../lib/dom.js";
import { secondsSinceView } from "../lib/party.js";
import { range } from "../lib/range.js";
import { redrawAfter } from "../lib/redraw.js";
import { t } from "../lib/words.js";
import { calls, merged } from "../parts/calls.js";

const LAPSE_SECONDS = 3 * 60; // As on a phone: nobody comes back to a debt.
const FRESH_SECONDS = 9;
const TOGETHER_SECONDS = 6; // A drink stays beside a newer one that came this soon after it.
const PAGE_SECONDS = 3;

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
  const pages = pagesOf(merged(latest));
  const page = pages.length > 1 ? Math.floor(age / PAGE_SECONDS) % pages.length : 0;
  if (pages.length > 1) redrawAfter(1000 * (PAGE_SECONDS - (age % PAGE_SECONDS)));
  const dots = pages.map((_, place) => h("span", { class: { "is-shown": place === page } }));
  return h(
    "div.board",
    { class: { "board--fresh": age < FRESH_SECONDS } },
    calls(view, pages[page], Infinity),
    pages.length > 1 && h("p.board__dots", null, dots),
  );
}

/** A phone has room for one large drink, so several take turns. @param {DrinkLine[]} lines */
function pagesOf(lines) {
  const each = Math.min(innerWidth, innerHeight) < 600 ? 1 : 2;
  return range(1, Math.ceil(lines.length / each)).map((page) => lines.slice((page - 1) * each, page * each));
}
