// Things that take turns in one place on the screen. One's time runs only while it is being shown.

const SEEN_MS = 1800;

/** @template Item */
export class Queue {
  constructor() {
    /** @type {Item[]} */
    this.items = [];
    this.shownAt = 0;
  }

  /** @returns {Item | undefined} */
  get showing() {
    return this.shownAt ? this.items[0] : undefined;
  }

  /**
   * Gives the place to the item whose turn it is, and says how long that one has left.
   * @param {(item: Item, isHurried: boolean) => number} msFor How long an item shows, with others behind it or not.
   */
  run(msFor) {
    const msLeft = () => this.shownAt + msFor(this.items[0], this.items.length > 1) - Date.now();
    if (this.showing && msLeft() <= 0) this.moveOn();
    if (this.items.length) this.shownAt = this.shownAt || Date.now();
    return this.items.length ? msLeft() : Infinity;
  }

  /** Something else has the place. The first item will start afresh afterwards, unless it has been seen. */
  wait() {
    if (this.shownAt && Date.now() - this.shownAt > SEEN_MS) this.moveOn();
    this.shownAt = 0;
  }

  /** Nobody can see the place, so the first item will start afresh, however long it has shown. */
  hold() {
    this.shownAt = 0;
  }

  /** @param {Item} item */
  putFirst(item) {
    this.wait();
    this.items.unshift(item);
  }

  moveOn() {
    this.items.shift();
    this.shownAt = 0;
  }

  /** @param {(item: Item) => unknown} isKept */
  keep(isKept) {
    if (this.items.length && !isKept(this.items[0])) this.shownAt = 0;
    this.items = this.items.filter(isKept);
  }
}
