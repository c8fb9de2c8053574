// A TV remote has arrows and OK. An arrow moves the focus to the nearest control that way.

import { sortedBy } from "../lib/sorted.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CONTROLS = "button:not(:disabled), a[href], input, select";

export function steerByArrows() {
  document.addEventListener("keydown", (event) => {
    const from = document.activeElement;
    if (!(event.key in ARROWS) || event.altKey || isMovingCaret(from, event.key)) return;
    const scope = document.querySelector("dialog[open]") || document.body;
    const controls = /** @type {HTMLElement[]} */ (Array.from(scope.querySelectorAll(CONTROLS)));
    const next =
      from instanceof HTMLElement && controls.includes(from)
        ? nearest(from, controls, ARROWS[event.key])
        : controls.find((control) => control.matches(".button--main")) || controls[0];
    if (next || from instanceof HTMLSelectElement) event.preventDefault();
    if (next) next.focus();
  });
}

/** @param {Element | null} field @param {string} key */
function isMovingCaret(field, key) {
  if (!(field instanceof HTMLInputElement) || field.selectionStart === null) return false;
  return key === "ArrowLeft"
    ? field.selectionStart > 0
    : key === "ArrowRight" && field.selectionStart < field.value.length;
}

/** @param {HTMLElement} from @param {HTMLElement[]} controls @param {[number, number]} arrow */
function nearest(from, controls, [right, down]) {
  const here = from.getBoundingClientRect();
  /** @param {HTMLElement} control */
  const effort = (control) => {
    const there = control.getBoundingClientRect();
    const gapX = Math.max(there.left - here.right, here.left - there.right);
    const gapY = Math.max(there.top - here.bottom, here.top - there.bottom);
    const ahead = right * (there.left - here.left) + down * (there.top - here.top) > 0;
    const [along, aside] = right ? [gapX, gapY] : [gapY, gapX];
    // Rows that have scrolled away lie behind the tabs, so a list is left only from its end.
    const leavesList = from.closest(".sheet__body") !== control.closest(".sheet__body");
    if (!ahead || along < -2) return Infinity;
    return along + Math.max(0, aside) * (right ? 3 : 0.05) + (leavesList ? 10000 : 0);
  };
  const [best] = sortedBy(controls, effort);
  return effort(best) < Infinity ? best : null;
}
