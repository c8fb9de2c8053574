import { sortedBy } from "/static/any/js/lib/sorted.js";
import { same } from "./check.js";

export function tiesKeepTheirOrderWhereSortIsUnstable() {
  const { sort } = Array.prototype;
  Array.prototype.sort = function (compare) {
    return sort.call(this.reverse(), compare);
  };
  same(
    sortedBy(["bb", "a", "cc", "d", "aa"], (word) => word.length),
    ["a", "d", "bb", "cc", "aa"],
  );
}
