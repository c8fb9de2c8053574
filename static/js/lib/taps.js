// The answer to a first tap arrives before the second of a double tap lands, and by then "Draw" says "Pass".

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 32;

export function ignoreDoubleTaps() {
  let last = { at: -Infinity, x: 0, y: 0 };
  /** @param {MouseEvent} click */
  const filter = (click) => {
    const button = click.target instanceof Element && click.target.closest("button");
    if (!button || click.detail === 0) return; // No detail: a key pressed it.
    const sameSpot = Math.hypot(click.clientX - last.x, click.clientY - last.y) < SAME_SPOT_PX;
    const guard = button.closest("[data-since]");
    const appearedAt = guard ? Number(guard.getAttribute("data-since")) : -Infinity;
    if (click.timeStamp - Math.max(appearedAt, sameSpot ? last.at : -Infinity) < DOUBLE_TAP_MS) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = { at: click.timeStamp, x: click.clientX, y: click.clientY };
    }
  };
  document.addEventListener("click", filter, true);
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
