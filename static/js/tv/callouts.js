// One huge callout at a time. Those with the same cause share it, and a queue is hurried along.

import { element, h, render } from "../lib/dom.js";
import { latest } from "../lib/party.js";
import { recall } from "../lib/storage.js";
import { plural, sentences, spoken } from "../lib/words.js";
import { icon } from "../parts/icon.js";
import { avatar, seatOf } from "../parts/seat.js";
import { say } from "./announcer.js";

const SHOWN_MS = 3200;
const MS_A_LETTER = 45;
const HURRIED_MS = 1400;
const LONGEST_QUEUE = 2;
const MOST_ROWS = 3;

/** @typedef {FeedLine & {callout: Callout}} DrinkLine */

/** @type {DrinkLine[][]} The first is on screen. */
let queue = [];
let shownAt = 0;
let timer = 0;

/** @param {FeedLine[]} lines What one change brought. */
export function showCallouts(lines) {
  const [showing] = queue;
  const undone = lines.map((line) => line.undid);
  const drinks = /** @type {DrinkLine[]} */ (lines.filter((line) => line.callout));
  queue = queue.filter(([first]) => !undone.includes(first.revision));
  if (drinks.length) queue.push(drinks);
  // What is dropped is still in the feed, and on the drinker's phone.
  if (queue.length > LONGEST_QUEUE + 1) queue.splice(1, 1);
  if (queue[0] !== showing) show();
  else schedule();
}

function show() {
  const [lines] = queue;
  shownAt = Date.now();
  render(element("callouts"), lines && callout(lines));
  if (lines && recall("voice", false)) say(sentences(lines.map((line) => spoken(line.callout))));
  schedule();
}

function schedule() {
  clearTimeout(timer);
  if (!queue.length) return;
  const reading = MS_A_LETTER * Math.max(...queue[0].map((line) => line.callout.words.length));
  const next = () => {
    queue.shift();
    show();
  };
  timer = setTimeout(next, shownAt + (queue.length > 1 ? HURRIED_MS : SHOWN_MS + reading) - Date.now());
}

/** @param {DrinkLine[]} lines */
function callout(lines) {
  const [{ revision, callout: first }] = lines;
  const letters = lines
    .slice(0, MOST_ROWS)
    .reduce((sum, line) => sum + line.callout.who.length + line.callout.words.length / 3, 0);
  const crowding = lines.length + letters / 25;
  return h(
    `div.callout.tone-${first.tone}`,
    { key: revision, vars: { scale: Math.min(1, 1.55 / crowding ** 0.72).toFixed(2) } },
    lines.slice(0, MOST_ROWS).map(row),
    lines.length > MOST_ROWS &&
      h(
        "p.callout__why",
        null,
        plural(
          "and {count} more: look at your phones",
          "and {count} more: look at your phones",
          lines.length - MOST_ROWS,
        ),
      ),
  );
}

/** @param {DrinkLine} line */
function row({ seats = [], callout: { tone, who, amount, why, words } }) {
  return h(
    "div.callout__row",
    null,
    h(
      "p.callout__who",
      null,
      seats.length === 1 && h("span.callout__face", null, avatar(seatOf(latest(), seats[0]))),
      who,
    ),
    tone === "dare"
      ? h("p.callout__dare", null, icon(tone), words)
      : [h("p.callout__amount", null, icon(tone), amount), words && h("p.callout__words", null, words)],
    h("p.callout__why", null, why),
  );
}
