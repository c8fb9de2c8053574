// Passing words: seen for a few seconds, or only heard through a screen reader.

import { element, h, render } from "./dom.js";
import { sentences } from "./words.js";

const TOAST_MS = 4000;
let timer = 0;

/** @param {string} message @param {{label: string, run: () => void}} [action] */
export function toast(message, action) {
  const box = element("toast");
  const hide = () => render(box, null);
  // Nothing outside an open dialog is seen or heard.
  const home = document.querySelector("dialog[open]") || document.body;
  if (box.parentNode !== home) home.appendChild(box);
  const onclick = () => {
    hide();
    if (action) action.run();
  };
  const button = action && h("button.button", { onclick }, action.label);
  render(box, h("div.toast", { key: Date.now() }, h("span", null, message), button));
  clearTimeout(timer);
  timer = setTimeout(hide, action ? 2 * TOAST_MS : TOAST_MS);
}

/** @param {string[]} news */
export function announce(news) {
  if (news.length) render(element("announcer"), h("p", { key: Math.random() }, sentences(news)));
}
