// Who drinks, how much and why, as the whole table reads it.

import { h } from "../lib/dom.js";
import { commaList, dotted, plural, t } from "../lib/words.js";
import { cardFace } from "./card.js";
import { icon } from "./icon.js";
import { avatar, hasNoPhone, nameOf, seatOf } from "./seat.js";
import { typedWords } from "./typed.js";

const MOST_FACES = 4;
const MOST_NAMES = 3;

/** Those that the stage hasn't told already, or has told to someone whose drink no phone will keep. Water shows on its seat. @param {View} view @param {FeedLine[]} lines */
export function drinksIn(view, lines) {
  const isUntold = (/** @type {FeedLine} */ { call, seats = [] }) =>
    call &&
    call.unit !== "water" &&
    (!call.staged || (!["dare", "nothing"].includes(call.unit) && seats.some((id) => hasNoPhone(view, id))));
  return /** @type {DrinkLine[]} */ (lines.filter(isUntold));
}

/** A player's own drink is told only as their own pace has it, so it is taken out of these. Cards to draw stay. @param {View} view @param {DrinkLine[]} lines */
export function withoutYou(view, lines) {
  const me = view.you && view.you.seat;
  return lines
    .filter(({ seats = [], call }) => seats.length !== 1 || seats[0] !== me || call.unit === "cards")
    .map((line) => {
      const seats = (line.seats || []).filter((seat) => seat !== me);
      if (seats.length === (line.seats || []).length || line.call.unit === "cards") return line;
      const isCrowd = seats.length > MOST_NAMES;
      const who = isCrowd
        ? plural("{count} other", "{count} others", seats.length)
        : commaList(seats.map((seat) => nameOf(view, seat)));
      return { ...line, seats, call: { ...line.call, who } };
    });
}

/** The biggest first. Players with the same drink for the same reason share a line, and one player's sips add up. @param {DrinkLine[]} lines */
export function merged(lines) {
  if (lines.length < 2) return lines;
  const all = mergedBy(mergedBy(lines, withMoreSips), withMoreDrinkers);
  return [...all.filter(({ call }) => call.big), ...all.filter(({ call }) => !call.big)];
}

/** @param {DrinkLine[]} lines @param {(one: DrinkLine, other: DrinkLine) => DrinkLine | null} join */
function mergedBy(lines, join) {
  /** @type {DrinkLine[]} */
  const kept = [];
  for (const line of lines) {
    const place = kept.findIndex((earlier) => join(earlier, line));
    if (place < 0) kept.push(line);
    else kept[place] = /** @type {DrinkLine} */ (join(kept[place], line));
  }
  return kept;
}

/** @param {DrinkLine} one @param {DrinkLine} other */
function withMoreSips(one, other) {
  const [first, second] = [one.call, other.call];
  if (String(one.seats) !== String(other.seats) || !first.sips || !second.sips) return null;
  const sips = first.sips + second.sips;
  const both = (/** @type {string} */ a, /** @type {string} */ b) => (a.includes(b) ? a : dotted([a, b]));
  const call = {
    ...second,
    ...first,
    sips,
    amount: plural("{count} sip", "{count} sips", sips),
    why: both(first.why, second.why),
    words: both(first.words, second.words),
  };
  return { ...one, call };
}

/** @param {DrinkLine} one @param {DrinkLine} other */
function withMoreDrinkers(one, other) {
  const cause = (/** @type {DrinkLine} */ { call }) => JSON.stringify({ ...call, who: "" });
  const [seats = [], more = []] = [one.seats, other.seats];
  if (cause(one) !== cause(other)) return null;
  if (more.length !== 1 || seats.includes(more[0])) return null;
  const who = commaList([one.call.who, other.call.who]);
  return { ...one, seats: [...seats, ...more], call: { ...one.call, who } };
}

/** @param {DrinkLine} line */
export function inOneLine({ call: { who, amount, why } }) {
  return dotted([t("{who}: {drink}", { who, drink: amount }), why]);
}

/** As large as its box allows. @param {View} view @param {DrinkLine[]} lines @param {number} most */
export function calls(view, lines, most) {
  const all = merged(lines);
  const more = all.length - most;
  return h(
    "div.calls.fits",
    { key: lines[0].number, class: { "calls--several": all.length > 1 } },
    h(
      "div.calls__list",
      null,
      all.slice(0, most).map((line) => callBox(view, line)),
      more > 0 &&
        h(
          "p.calls__more",
          null,
          plural("and {count} more: look at your phones", "and {count} more: look at your phones", more),
        ),
    ),
  );
}

/** @param {View} view @param {DrinkLine} line */
function callBox(view, { seats = [], call: { unit, who, amount, why, words, in_all, typed, card, big } }) {
  const faces = seats.length <= MOST_FACES ? seats.map((id) => avatar(seatOf(view, id))) : [];
  return h(
    `div.call.unit-${unit}`,
    { class: { "call--hit": big && card } },
    faces.length > 0 && h("span.call__faces", null, faces),
    h(
      "div.call__text",
      null,
      h("p.call__head", null, h("span", null, who), " ", h("span.call__amount", null, icon(unit), amount)),
      words && h("p.call__words", null, words),
      h("p.call__why", null, dotted([why, in_all, typed && typedWords(view)])),
    ),
    big && card && h("span.call__card", null, cardFace(card)),
  );
}
