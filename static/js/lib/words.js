/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} word */
export function capitalised(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** @param {number} from @param {number} to Included. */
export function range(from, to) {
  return Array.from({ length: to - from + 1 }, (_, step) => from + step);
}

/** @param {Callout} callout */
export function spoken({ who, amount, why, words }) {
  return [who, amount, why, words].filter(Boolean).join(". ");
}
