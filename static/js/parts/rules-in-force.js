import { h } from "../lib/dom.js";

/** @param {View} view @param {number} [most] How many fit. */
export function rulesInForce({ rules }, most = Infinity) {
  const all = [
    ...rules.next_round.map((words) => h("li.tag.tag--later", null, `Next round: ${words}`)),
    ...rules.house.map((words) => h("li.tag", null, words)),
    ...rules.drinking.map(([label, price]) =>
      h("li.tag.tag--drink", null, `${label}: `, h("b", null, price)),
    ),
  ];
  if (!all.length) return h("ul.tags", null, h("li.tag", null, "Standard rules"));
  const shown = all.length > most ? all.slice(0, most - 1) : all;
  return h(
    "ul.tags",
    null,
    shown,
    shown !== all && h("li.tag", null, `and ${all.length - shown.length} more`),
  );
}

/** @param {View} view */
export function rulesTitle({ rules }) {
  return rules.drinks ? `${rules.name} · ${rules.pace} pace` : rules.name;
}
