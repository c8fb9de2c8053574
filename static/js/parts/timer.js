import { h } from "../lib/dom.js";
import { party } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { t } from "../lib/words.js";

const HURRY_SECONDS = 5;
let nextTick = 0;

/** Counts down from what the view said, so this device's clock needn't be right. @param {View} view @param {Timer | undefined} timer */
export function countdown(view, timer) {
  if (!timer) return null;
  const elapsed = view.paused ? 0 : Date.now() - party.viewAt;
  const left = Math.max(0, timer.left - Math.floor(elapsed / 1000));
  if (left && !view.paused) {
    clearTimeout(nextTick);
    nextTick = setTimeout(redraw, 1000 - (elapsed % 1000));
  }
  const clock =
    timer.seconds > 120
      ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`
      : t("{seconds} s", { seconds: left });
  const props = { key: timer.seconds, role: "timer", class: { "countdown--hurry": left <= HURRY_SECONDS } };
  return h("span.countdown", props, clock);
}
