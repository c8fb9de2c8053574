// Decides when to send a picture: once the pile has stopped moving, and every two seconds while it is still.

const CHANGED_BY = 24; // A pixel has changed when any of its colours differs by more than this, of 255.
const MOVING_SHARE = 0.015; // Something moves when more than this share of the pixels has changed.
const STILL_AFTER_MS = 250;
const HEARTBEAT_MS = 2000;

export class Stillness {
  constructor() {
    /** @type {Uint8ClampedArray | null} The pixels of the latest glance. */
    this.previous = null;
    /** @type {Uint8ClampedArray | null} The pixels when a change was last sent. */
    this.sent = null;
    /** @type {number | null} When the movement began that hasn't been sent yet. */
    this.movingSince = null;
    this.movedAt = 0;
    this.sentAt = -Infinity;
  }

  /** @param {Uint8ClampedArray} pixels @param {number} now */
  note(pixels, now) {
    const changedSlowly = this.movingSince === null && differ(pixels, this.sent);
    if (changedSlowly || differ(pixels, this.previous)) {
      if (this.movingSince === null) this.movingSince = now;
      this.movedAt = now;
    }
    this.previous = pixels;
  }

  /**
   * What to send now, if anything. It then counts as sent. A request with no picture only says that the
   * page is still there. `stirred` is for how many seconds things moved.
   * @param {number} now @returns {{picture: boolean, stirred: number} | null}
   */
  takeDue(now) {
    const since = this.movingSince;
    const isStill = now - this.movedAt >= STILL_AFTER_MS;
    if (since !== null && isStill) {
      [this.sent, this.sentAt, this.movingSince] = [this.previous, now, null];
      return { picture: true, stirred: Math.max(0.1, (this.movedAt - since) / 1000) };
    }
    if (now - Math.max(this.sentAt, since || 0) < HEARTBEAT_MS) return null;
    this.sentAt = now;
    return { picture: isStill, stirred: 0 };
  }

  /** Makes the next picture count as a change, for when the server hasn't seen the last one. */
  forgetLastSent() {
    this.sent = null;
  }
}

/** @param {Uint8ClampedArray} one @param {Uint8ClampedArray | null} other */
function differ(one, other) {
  if (!other) return true;
  let changed = 0;
  for (let at = 0; at < one.length; at += 4)
    if ([0, 1, 2].some((color) => Math.abs(one[at + color] - other[at + color]) > CHANGED_BY)) changed++;
  return changed > (MOVING_SHARE * one.length) / 4;
}
