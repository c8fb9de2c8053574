// Sheets lie over the page, one on another, and are redrawn with it.

import { icon } from "../parts/icon.js";
import { element, h, render } from "./dom.js";
import { onRedraw, redraw } from "./redraw.js";
import { ignoreTapsOnTheirWay } from "./taps.js";
import { t } from "./words.js";

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {() => Content} body The sheet closes when this gives nothing.
 * @property {() => Content} [tabs]
 */

const SECOND_TAP_MS = 700; // A tap beside a sheet this soon was aimed at whatever opened it.

/** @type {(Sheet & {key: number})[]} */
const stack = [];
let opened = 0;
let openedAt = 0;
let givesWay = () => false;
let gaveWay = false;
const dialog = /** @type {HTMLDialogElement} */ (element("sheet"));

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  stack.push({ ...sheet, key: ++opened });
  openedAt = performance.now();
  redraw();
}

export function isASheetOpen() {
  return stack.length > 0;
}

export function closeSheet() {
  stack.pop();
  redraw();
}

export function closeAllSheets() {
  stack.length = 0;
  redraw();
}

/**
 * @param {string} title @param {() => Content} explanation The question goes when this gives nothing.
 * @param {string} yes @param {() => void} run @param {() => boolean} [isReady]
 */
export function confirmFirst(title, explanation, yes, run, isReady = () => true) {
  const onclick = () => {
    stack.pop();
    run();
    redraw();
  };
  const buttons = () =>
    h(
      "div.row",
      null,
      h("button.button", { onclick: closeSheet }, t("Cancel")),
      h("button.button.button--main", { onclick, disabled: !isReady() }, yes),
    );
  const body = () => {
    const explained = explanation();
    return explained && [h("div.stack", null, explained), buttons()];
  };
  openSheet({ title, body });
}

function paint() {
  if (!stack.length && !element("sheet-content").firstChild) return;
  const sheet = stack[stack.length - 1];
  const body = sheet && sheet.body();
  if (sheet && !body) {
    stack.pop();
    ignoreTapsOnTheirWay();
    return paint();
  }
  const key = sheet && sheet.key;
  render(
    element("sheet-content"),
    sheet && [
      h(
        "div.sheet__head",
        { key },
        h("h2", { id: "sheet-title" }, sheet.title),
        h("button.button.button--icon", { onclick: closeSheet, "aria-label": t("Close") }, icon("close")),
      ),
      sheet.tabs && sheet.tabs(),
      h("div.sheet__body.stack", { key, tabindex: 0, role: "group", "aria-label": sheet.title }, body),
    ],
  );
  dialog.classList.toggle("sheet--tall", Boolean(sheet && sheet.tabs));
  const isOpen = Boolean(sheet) && !givesWay(); // It stays drawn, so that what was typed is kept.
  if (isOpen && gaveWay) ignoreTapsOnTheirWay();
  gaveWay = Boolean(sheet) && !isOpen;
  setOpen(isOpen);
}

/** @param {boolean} open */
function setOpen(open) {
  if (open !== dialog.hasAttribute("open")) {
    if (!dialog.showModal)
      dialog.toggleAttribute("open", open); // Safari before 15.4.
    else if (open) dialog.showModal();
    else dialog.close();
    document.body.appendChild(element("toast"));
  }
  const first = dialog.querySelector("button");
  if (open && first && !dialog.contains(document.activeElement)) first.focus();
}

/** @param {() => boolean} [urgent] While this holds, sheets are put aside, and come back afterwards. */
export function showSheets(urgent) {
  givesWay = urgent || givesWay;
  onRedraw(paint);
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    closeSheet();
  });
  // The browser closes it regardless on a second Escape or Back.
  dialog.addEventListener("close", () => dialog.open || givesWay() || closeAllSheets());
  dialog.addEventListener("click", ({ target, timeStamp }) => {
    if (target === dialog && timeStamp - openedAt > SECOND_TAP_MS) closeSheet();
  });
}
