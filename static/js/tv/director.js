// The one owner of what the dashboard shows and what waits.
// The stage has the whole screen. Under it come a round's last scenes, and under them the table and its band.

import { undoneIn } from "../lib/party.js";
import { Queue } from "../lib/queue.js";
import { countsCards } from "../lib/traits.js";
import { sentences } from "../lib/words.js";
import { drinksIn } from "../parts/calls.js";
import { noticesIn } from "../parts/latest-news.js";
import { drinksOf, endScenes, followRoundEnd, hasScenes } from "../parts/round-end.js";
import { onStage } from "../parts/stage.js";

const MS = { deal: 8000, big: 6000, drink: 4500, notice: 4000 };
const HURRIED = 0.45;
const MS_A_LETTER = 45;

/** @typedef {{drinks?: DrinkLine[], deal?: FeedLine, notice?: string}} Item What the band tells. */
/** @typedef {{stage?: StageView, ending?: import("../parts/round-end.js").Scene, band?: Item}} Showing */

/** @type {Queue<Item>} */
const band = new Queue(({ drinks = [], deal, notice = "" }, isHurried) => {
  const letters = Math.max(notice.length, ...drinks.map(({ callout }) => callout.words.length));
  const usual = deal ? MS.deal : isBig(drinks) ? MS.big : notice ? MS.notice : MS.drink;
  return (isHurried ? HURRIED : 1) * usual + MS_A_LETTER * letters;
});

/** @param {View} view @returns {Showing} */
export function whatShows(view) {
  const stage = onStage(view);
  if (stage) {
    [band, endScenes].forEach((queue) => queue.wait());
    return { stage };
  }
  const ending = hasScenes(view) && endScenes.showing();
  if (ending) {
    band.wait();
    return { ending };
  }
  return { band: band.showing() };
}

/** @param {View} view @param {FeedLine[]} lines @param {View} before */
export function queueNews(view, lines, before) {
  const undone = undoneIn(lines);
  for (const item of band.items)
    item.drinks = item.drinks && item.drinks.filter(({ revision }) => !undone.includes(revision));
  const isPlaying = view.phase === "playing";
  band.keep(({ drinks, deal }) => (drinks ? drinks.length : isPlaying || !deal));

  // Drinks that the end of a round would cut off are told in its scenes.
  if (hasScenes(view) && before.phase === "playing") band.wait();
  const cutOff = followRoundEnd(view, lines, before, hasScenes(view) ? drinksOf(band.items) : []);
  if (!isPlaying) band.keep(({ drinks }) => !drinks);

  const deal = lines.find(({ kind }) => kind === "round_started");
  queueDrinks(cutOff);
  if (deal && countsCards(view) && hasRulesToShow(view, deal)) band.items.push({ deal });
  else if (deal && deal.detail) band.items.push({ notice: deal.detail });
  if (isPlaying) queueDrinks(drinksIn(view, lines));
  const inTheLobby = view.phase === "lobby" ? drinksIn(view, lines) : [];
  queueNotices([...noticesIn(lines), ...lines.filter(({ kind }) => kind === "undone"), ...inTheLobby]);
}

export function forgetNews() {
  [band, endScenes].forEach((queue) => queue.keep(() => false));
}

/** @param {DrinkLine[]} drinks */
export function isBig(drinks) {
  return drinks.some(({ callout }) => callout.big);
}

/** Those that have to wait are told together, so that the band never falls far behind play. @param {DrinkLine[]} drinks */
function queueDrinks(drinks) {
  if (!drinks.length) return;
  const waiting = band.items.slice(1).find((item) => item.drinks);
  if (waiting) waiting.drinks = [...(waiting.drinks || []), ...drinks];
  else if (band.items.length && band.items[0].notice) band.putFirst({ drinks });
  else band.items.splice(1, 0, { drinks });
}

/** Only the latest waits, since it may have outdated the one before. @param {FeedLine[]} lines */
function queueNotices(lines) {
  if (!lines.length) return;
  band.keep((item) => !item.notice || item === band.items[0]);
  band.items.push({ notice: sentences(lines.map(({ text }) => text)) });
}

/** @param {View} view @param {FeedLine} deal */
function hasRulesToShow({ rules }, { detail }) {
  return Boolean(detail || rules.drinking.length || rules.made.length || rules.house.length);
}
