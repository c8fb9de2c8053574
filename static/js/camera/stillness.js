// When a picture is worth sending: once the pile has stopped moving, and now and then while nothing does.

const CHANGED_BY = 24; // Of 255, in any colour.
const MOVING_SHARE = 0.015;
const STILL_AFTER_MS = 250;
const BEAT_MS = 2000;

export class Stillness {
  constructor() {
    /** @type {Uint8ClampedArray | null} */
    this.previous = null;
    /** @type {Uint8ClampedArray | null} As it was when a picture last went. */
    this.sent = null;
    /** @type {number | null} */
    this.stirredSince = null;
    this.movedAt = 0;
    this.sentAt = -Infinity;
  }

  /** @param {Uint8ClampedArray} pixels @param {number} now */
  watch(pixels, now) {
    const crept = this.stirredSince === null && differ(pixels, this.sent);
    if (crept || differ(pixels, this.previous)) {
      if (this.stirredSince === null) this.stirredSince = now;
      this.movedAt = now;
    }
    this.previous = pixels;
  }

  /**
   * What to send now, if anything. Without a picture, it only says that the page is there.
   * @param {number} now @returns {{picture: boolean, stirred: number} | null}
   */
  take(now) {
    const since = this.stirredSince;
    const isStill = now - this.movedAt >= STILL_AFTER_MS;
    if (since !== null && isStill) {
      [this.sent, this.sentAt, this.stirredSince] = [this.previous, now, null];
      return { picture: true, stirred: Math.max(0.1, (this.movedAt - since) / 1000) };
    }
    if (now - Math.max(this.sentAt, since || 0) < BEAT_MS) return null;
    this.sentAt = now;
    return { picture: isStill, stirred: 0 };
  }

  /** The last one didn't arrive, so the next counts as news. */
  forget() {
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
