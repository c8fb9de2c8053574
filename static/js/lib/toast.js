// Passing words: seen for a few seconds, or only heard through a screen reader.

import { element, h, render } from "./dom.js";
import { sentences } from "./words.js";

const TOAST_MS = 4000;
let timer = 0;

/** @param {string} message @param {{label: string, run: () => void}} [action] */
export function toast(message, action) {
  if (!message) return; // A command that was on its way when the page gave up its key has no answer.
  const box = element("toast");
  // Nothing outside an open dialog is seen or heard.
  const home = document.querySelector("dialog[open]") || document.body;
  if (box.parentNode !== home) home.appendChild(box);
  const onclick = () => {
    hideToast();
    if (action) action.run();
  };
  const button = action && h("button.button", { onclick }, action.label);
  render(box, h("div.toast", { key: Date.now() }, h("span", null, message), button));
  keepClearOfDrinks(box);
  clearTimeout(timer);
  timer = setTimeout(hideToast, action ? 2 * TOAST_MS : TOAST_MS);
}

export function hideToast() {
  render(element("toast"), null);
}

/** @param {HTMLElement} box */
function keepClearOfDrinks(box) {
  box.style.removeProperty("top");
  const drinks = box.parentNode === document.body && document.querySelector(".phone__notice");
  if (!drinks) return;
  const [words, { top, bottom }] = [box.getBoundingClientRect(), drinks.getBoundingClientRect()];
  if (words.top < top && words.bottom > top) box.style.setProperty("top", `${bottom + 6}px`);
}

/** @param {string[]} news */
export function announce(news) {
  if (news.length) render(element("announcer"), h("p", { key: Math.random() }, sentences(news)));
}
