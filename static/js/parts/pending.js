// The penalty that waits. The bigger it is, the bigger it looks.

import { h } from "../lib/dom.js";

const HEAVY = 6;
const HUGE = 12;

/** @param {View} view */
export function pendingBadge({ pending, draws_for_color }) {
  const count = pending || 0;
  const size = { "pending--heavy": count >= HEAVY, "pending--huge": count >= HUGE };
  return (
    (count > 0 || draws_for_color) && h("b.pending.pops", { key: count, class: size }, `+${count || "?"}`)
  );
}
