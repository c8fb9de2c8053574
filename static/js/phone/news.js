// What the dashboard's band would say: other people's drinks, the deal and notices, one at a time.

import { h } from "../lib/dom.js";
import { latest, undoneIn } from "../lib/party.js";
import { Queue } from "../lib/queue.js";
import { redraw, redrawAfter } from "../lib/redraw.js";
import { holdsCards, isShared } from "../lib/traits.js";
import { dotted, sentences, t } from "../lib/words.js";
import { calls, drinksIn, inOneLine, merged, withoutYou } from "../parts/calls.js";
import { noticesIn } from "../parts/latest-news.js";
import { endScenes, followRoundEnd, hasScenes } from "../parts/round-end.js";
import { ruleLine } from "../parts/rules-in-force.js";
import { hasNoPhone } from "../parts/seat.js";

const MS = { drinks: 8000, withoutPhone: 20000, notice: 6000, hurried: 2500 };
const MOST_WAITING = 8;

/** @type {Queue<{drinks?: DrinkLine[], notice?: string}>} */
const queue = new Queue(({ drinks }, isHurried) => {
  const shortest = MS.hurried * (drinks ? merged(drinks).length : 1);
  const isToldOnlyHere =
    drinks && drinks.some(({ seats = [] }) => seats.some((id) => hasNoPhone(latest(), id)));
  return isHurried
    ? shortest
    : Math.max(shortest, isToldOnlyHere ? MS.withoutPhone : drinks ? MS.drinks : MS.notice);
});

/** @param {View} view @param {FeedLine[]} lines @param {View} before */
export function queueNews(view, lines, before) {
  const undone = undoneIn(lines);
  queue.keep(
    ({ drinks }) =>
      !drinks || (view.phase === before.phase && !drinks.some(({ revision }) => undone.includes(revision))),
  );
  if (undone.length) queue.keep(({ notice }) => !notice); // It may have been about what was undone.
  const cutOff = withoutYou(view, followRoundEnd(view, lines, before));
  if (cutOff.length) add({ drinks: cutOff });
  const deal = lines.find(({ kind }) => kind === "round_started");
  const changes = deal && dotted([view.rules.resting || "", deal.detail]);
  const notices = [
    changes,
    ...noticesIn(lines).map(({ text }) => text),
    lines.some((line) => movedMyHand(view, line)) && t("You have a new hand!"),
  ];
  if (notices.some(Boolean)) add({ notice: sentences(notices) });
  const drinks =
    hasScenes(view) || isShared(view)
      ? []
      : withoutYou(
          view,
          drinksIn(view, lines).filter((line) => !isOnEveryPhone(view, line)),
        );
  if (drinks.length) add({ drinks });
}

/** @param {string} notice */
export function tell(notice) {
  add({ notice });
  redraw();
}

export function forgetNews() {
  [queue, endScenes].forEach((each) => each.keep(() => false));
}

export function newsWaits() {
  queue.wait();
}

/** With nothing to tell, it shows the rules in turn. @param {View} view @param {boolean} isThin It has only one line. */
export function news(view, isThin) {
  const { drinks, notice } = queue.showing() || {};
  const drink = drinks && inTurn(merged(drinks));
  if (drink && !isThin) return calls(view, [drink], 1);
  const words = drink ? inOneLine(drink) : notice;
  const quiet = !words && !isThin && view.phase === "playing" && ruleLine(view);
  const props = {
    key: words || quiet,
    class: { "news--notice": notice, "news--drink": drinks, "news--thin": isThin },
  };
  return (
    (words || quiet) &&
    h("div.news.fits", props, h("p", null, quiet && h("span.eyebrow", null, t("Rules")), words || quiet))
  );
}

/** There is room for one, and someone with no phone may be told nowhere else, so none is left out. @param {DrinkLine[]} drinks */
function inTurn(drinks) {
  const shownFor = Date.now() - queue.shownAt;
  if (drinks.length > 1) redrawAfter(MS.hurried - (shownFor % MS.hurried));
  return drinks[Math.floor(shownFor / MS.hurried) % drinks.length];
}

/** Only the latest notice waits, and drinks that wait are told together. @param {{drinks?: DrinkLine[], notice?: string}} item */
function add(item) {
  const [, ...waiting] = queue.items;
  const alike = waiting.find(({ drinks }) => Boolean(drinks) === Boolean(item.drinks));
  if (!alike) queue.items.push(item);
  else
    Object.assign(
      alike,
      item,
      item.drinks && { drinks: [...item.drinks, ...(alike.drinks || [])].slice(0, MOST_WAITING) },
    );
}

/** Your own strip says as much. @param {View} view @param {DrinkLine} line */
function isOnEveryPhone({ you, seats: all }, { seats = [], callout }) {
  const players = all.filter(({ kind, out }) => kind !== "bot" && !out);
  return (
    you &&
    callout.tone !== "cards" &&
    seats.includes(you.seat) &&
    players.every(({ id, kind }) => !kind && seats.includes(id))
  );
}

/** Someone else's card did. @param {View} view @param {FeedLine} line */
function movedMyHand(view, { kind, seat, seats = [] }) {
  const me = holdsCards(view) && view.you && view.you.seat;
  return me && ["swapped", "shuffled"].includes(kind) && seat !== me && seats.includes(me);
}
