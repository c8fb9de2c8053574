// Speaks callouts, so that a table with real cards needn't look up.

import { page } from "../lib/page.js";
import { redraw } from "../lib/redraw.js";

const speech = window.speechSynthesis;

/** Only voices on this device: the others send what they say, names and all, to their maker. */
function voices() {
  return speech ? speech.getVoices().filter((voice) => voice.localService) : [];
}

export function hasVoices() {
  return voices().length > 0;
}

/** Cuts off what is waiting to be said, so that the voice never trails the screen. @param {string} words */
export function say(words) {
  if (!hasVoices()) return;
  if (speech.pending || !words) speech.cancel();
  if (!words) return;
  const sentence = new SpeechSynthesisUtterance(words);
  sentence.voice =
    voices().find((voice) => voice.lang.startsWith(page.language.tag.split("-")[0])) || voices()[0];
  speech.speak(sentence);
}

/** Some browsers list their voices only after a while. */
export function watchVoices() {
  if (speech) speech.onvoiceschanged = redraw;
}
