// A glance is one look at the video. This tells from the latest ones whether the pile is really watched.

export const GLANCE_MS = 80;
// Glances are counted rather than timed, so that a computer that has slept doesn't take its camera for frozen.
const FROZEN_AFTER_GLANCES = 5000 / GLANCE_MS;
const SLOW_GAP_MS = 500;
const TOO_SLOW_AFTER_GAPS = 5;

export class Glances {
  constructor() {
    this.lastAt = Infinity;
    this.slowGapsInARow = 0;
    this.sinceNewPicture = 0;
  }

  /** @param {number} now @param {boolean} hasNewPicture */
  note(now, hasNewPicture) {
    this.slowGapsInARow = now - this.lastAt > SLOW_GAP_MS ? this.slowGapsInARow + 1 : 0;
    this.sinceNewPicture = hasNewPicture ? 0 : this.sinceNewPicture + 1;
    this.lastAt = now;
  }

  /** The camera is open, but gives no new pictures. */
  get isFrozen() {
    return this.sinceNewPicture > FROZEN_AFTER_GLANCES;
  }

  /** Glances are so far apart that cards would be missed. */
  get isTooSlow() {
    return this.slowGapsInARow >= TOO_SLOW_AFTER_GAPS;
  }
}
