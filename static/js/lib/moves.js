/**
 * The moves of one type that the view offers.
 * @template {Command["type"]} Type
 * @param {You} you @param {Type} type
 */
export function offered(you, type) {
  return /** @type {CommandOf<Type>[]} */ (you.moves.filter((move) => move.type === type));
}
