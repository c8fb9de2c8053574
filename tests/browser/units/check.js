/** Compares as JSON, and throws the difference. */
export function same(actual, expected) {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (got !== wanted) throw new Error(`${got} is not ${wanted}`);
}
