// The answer to a first tap arrives before the second of a double tap lands, and by then "Draw" says "Pass".

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 32;

export function ignoreDoubleTaps() {
  let last = { at: -Infinity, x: 0, y: 0 };
  /** @param {MouseEvent} click */
  const filter = (click) => {
    const button = click.target instanceof Element && click.target.closest("button:not([data-repeats])");
    if (!button || click.detail === 0) return; // No detail: a key pressed it.
    const sameSpot = Math.hypot(click.clientX - last.x, click.clientY - last.y) < SAME_SPOT_PX;
    if (sameSpot && click.timeStamp - last.at < DOUBLE_TAP_MS) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = { at: click.timeStamp, x: click.clientX, y: click.clientY };
    }
  };
  document.addEventListener("click", filter, true);
}

/** A control that has just appeared by itself ignores the tap that was already on its way. @param {number} appearedAt */
export function isDeliberate(appearedAt) {
  return Date.now() - appearedAt >= DOUBLE_TAP_MS;
}
