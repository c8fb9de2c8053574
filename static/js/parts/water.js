// A water break: the minutes that are left of it, and the small "water" that a call in that time is.

import { h } from "../lib/dom.js";
import { secondsSinceView } from "../lib/party.js";
import { isBefore, state, updateAfter } from "../lib/state.js";
import { t } from "../lib/words.js";
import { icon } from "./icon.js";

const CALL_MS = 4000;

/** @param {FeedLine} line */
export function isWaterCall({ call }) {
  return Boolean(call && call.unit === "water");
}

/** @param {View} _ @param {FeedLine[]} lines */
export function noteWaterCalls(_, lines) {
  for (const { seats = [] } of lines.filter(isWaterCall))
    for (const id of seats) state.waterCalledAt[id] = Date.now();
}

/** Rounded up, and 0 once the break is over. @param {number} [seconds] As the view had them. */
export function minutesLeft(seconds = 0) {
  const left = Math.max(0, seconds - secondsSinceView());
  if (left) updateAfter(1000 * (left % 60 || 60));
  return Math.ceil(left / 60);
}

/** @param {number} [seconds] */
export function breakLeft(seconds) {
  const minutes = minutesLeft(seconds);
  return minutes ? t("Water break: {minutes} min left", { minutes }) : "";
}

/** @param {Seat} seat */
export function hasWaterCall({ id }) {
  return isBefore((state.waterCalledAt[id] || 0) + CALL_MS);
}

/** Where there is no room for words. @param {Seat} seat */
export function waterMark(seat) {
  const [minutes, isCalled] = [minutesLeft(seat.on_water), hasWaterCall(seat)];
  const props = { key: isCalled, role: "img", "aria-label": breakLeft(seat.on_water) || t("water") };
  const words = isCalled ? t("water") : t("{minutes} min", { minutes });
  return (minutes > 0 || isCalled) && h("span.water-mark.pops", props, icon("water"), words);
}
