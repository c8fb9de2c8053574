// The answer to a first tap arrives before the second of a double tap lands, and by then "Draw" says "Pass".

const DOUBLE_TAP_MS = 350;
export const SLOW_SECOND_TAP_MS = 700; // On top of that, for a button whose second tap would do harm.
const SAME_SPOT_PX = 32;

export function ignoreDoubleTaps() {
  let last = { at: -Infinity, x: 0, y: 0 };
  let pressedAt = Infinity;
  /** @param {MouseEvent} click */
  const filter = (click) => {
    const { target, detail } = click;
    const aimedAt = Math.min(pressedAt, click.timeStamp); // A finger may stay down while the screen changes.
    pressedAt = Infinity;
    const control = target instanceof Element && target.closest("button, a");
    if (!control || detail === 0) return; // No detail: a key pressed it.
    const sameSpot = Math.hypot(click.clientX - last.x, click.clientY - last.y) < SAME_SPOT_PX;
    const isSecond = sameSpot && click.timeStamp - last.at < DOUBLE_TAP_MS;
    const isSteady = control.hasAttribute("data-steady"); // It never moves or changes its meaning.
    if (isSecond || (!isSteady && aimedAt - appearedAt(control) < DOUBLE_TAP_MS)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = { at: click.timeStamp, x: click.clientX, y: click.clientY };
    }
  };
  document.addEventListener("pointerdown", ({ timeStamp }) => (pressedAt = timeStamp), true);
  document.addEventListener("pointercancel", () => (pressedAt = Infinity), true);
  document.addEventListener("click", filter, true);
}

/** For when something goes by itself. What it uncovers then ignores the tap that was meant for it. */
export function ignoreTapsOnTheirWay() {
  document.body.setAttribute("data-since", String(performance.now()));
}

/** @param {Element | null} control @returns {number} */
function appearedAt(control) {
  const guard = control && control.closest("[data-since]");
  return guard
    ? Math.max(Number(guard.getAttribute("data-since")), appearedAt(guard.parentElement))
    : -Infinity;
}

/** @type {Map<string, {meaning: string, since: number}>} */
const meanings = new Map();

/**
 * Likewise for controls that stay in their place, and change what they mean.
 * @param {string} place @param {string} meaning @param {number} [longerMs] For one that is costly to hit.
 */
export function guardedOnChange(place, meaning, longerMs = 0) {
  const before = meanings.get(place);
  const now =
    before && before.meaning === meaning
      ? before
      : { meaning, since: before ? performance.now() + longerMs : -DOUBLE_TAP_MS };
  meanings.set(place, now);
  return { "data-since": now.since };
}

/** @type {Map<string, number>} */
const firstDrawn = new Map();

/**
 * Props for controls that appear by themselves, which then ignore the tap that was already on its way.
 * @param {string} key Another key is another appearance.
 */
export function guarded(key) {
  if (!firstDrawn.has(key)) firstDrawn.set(key, performance.now());
  return { "data-since": firstDrawn.get(key) };
}
