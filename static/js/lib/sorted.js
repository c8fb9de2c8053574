/**
 * Lowest first, by each key in turn. Ties keep their order, which `sort` doesn't promise before Chromium 70.
 * @template T @param {readonly T[]} items @param {((item: T) => number)[]} keys @returns {T[]}
 */
export function sortedBy(items, ...keys) {
  return items
    .map((item, place) => ({ item, ranks: [...keys.map((key) => key(item)), place] }))
    .sort((one, other) => one.ranks.map((rank, at) => rank - other.ranks[at]).find(Boolean) || 0)
    .map(({ item }) => item);
}
