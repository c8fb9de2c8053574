/** @param {number} from @param {number} to Included. */
export function range(from, to) {
  return Array.from({ length: to - from + 1 }, (_, step) => from + step);
}
