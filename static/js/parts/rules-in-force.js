import { h } from "../lib/dom.js";
import { plural, rich, t } from "../lib/words.js";

/** @param {View} view @param {number} [most] How many fit. */
export function rulesInForce({ rules }, most = Infinity) {
  const all = [
    ...rules.next_round.map((words) =>
      h("li.tag.tag--later", null, t("Next round: {rule}", { rule: words })),
    ),
    ...rules.house.map((words) => h("li.tag", null, words)),
    ...rules.drinking.map(([label, price]) =>
      h("li.tag.tag--drink", null, rich("{rule}: {price}", { rule: label, price: h("b", null, price) })),
    ),
  ];
  if (!all.length) return h("ul.tags", null, h("li.tag", null, t("Standard rules")));
  const shown = all.length > most ? all.slice(0, most - 1) : all;
  return h(
    "ul.tags",
    null,
    shown,
    shown !== all &&
      h("li.tag", null, plural("and {count} more", "and {count} more", all.length - shown.length)),
  );
}

/** @param {View} view */
export function rulesTitle({ rules }) {
  return rules.drinks ? t("{rules} · {pace} pace", { rules: rules.name, pace: rules.pace }) : rules.name;
}
