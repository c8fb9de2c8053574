// Choosing a box. It brings the house rules of its own sheet, and leaves the drinking rules alone.

import { hostCatalog } from "../lib/page.js";

/** @param {{house_rules: Partial<HouseRules>}} rules A set that an older release saved names no box. */
export function boxOf({ house_rules }) {
  return hostCatalog.boxes.find(({ key }) => key === house_rules.deck) || hostCatalog.boxes[0];
}

/** @returns {[string, string][]} */
export function boxOptions() {
  return hostCatalog.boxes.map(({ key, label }) => [key, label]);
}

/** What the old box brought goes back to the game's own, unless the host has changed it since. @param {RuleSet} rules @param {string} key @returns {RuleSet} */
export function withBox(rules, key) {
  if (boxOf(rules).key === key) return rules;
  const { presets } = hostCatalog;
  const hasTheseDrinks = (/** @type {PresetChoice} */ { rule_set }) =>
    JSON.stringify(rule_set.drinking_rules) === JSON.stringify(rules.drinking_rules);
  const game = /** @type {Record<string, RuleValue>} */ (
    (presets.find(hasTheseDrinks) || presets[0]).rule_set.house_rules
  );
  /** @type {Record<string, RuleValue>} */
  const house_rules = { ...rules.house_rules, deck: key };
  for (const [rule, brought] of Object.entries(boxOf(rules).house_rules))
    if (house_rules[rule] === brought) house_rules[rule] = game[rule];
  return {
    ...rules,
    house_rules: /** @type {HouseRules} */ ({ ...house_rules, ...boxOf({ house_rules }).house_rules }),
  };
}
