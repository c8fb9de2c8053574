// Rule sets saved in this browser. The names and shapes here are a stored format.

import { catalog } from "../lib/page.js";
import { recall, remember } from "../lib/storage.js";

/** @returns {RuleSet[]} */
export function savedSets() {
  return recall("rule-sets", []);
}

/** @param {RuleSet} rules @returns {boolean} Whether the browser kept it. */
export function saveSet(rules) {
  return remember("rule-sets", [rules, ...savedSets().filter((saved) => saved.name !== rules.name)]);
}

/** @param {string} name */
export function deleteSet(name) {
  remember(
    "rule-sets",
    savedSets().filter((saved) => saved.name !== name),
  );
}

/** @returns {Settings | null} */
export function lastSettings() {
  return recall("last-settings", null);
}

/**
 * Every host's screen keeps the party's rules, so a set named on a phone is on the laptop next time.
 * @param {View} view @param {FeedLine[]} _ @param {View} before
 */
export function keepSettings({ host }, _, before) {
  if (!host || !before.host || JSON.stringify(host.settings) === JSON.stringify(before.host.settings)) return;
  const { rules } = host.settings;
  rememberSettings(host.settings);
  if (rules.name && !isPreset(rules.name) && !savedSets().some((saved) => saved.name === rules.name))
    saveSet(rules);
}

/** @param {Settings} settings */
export function rememberSettings(settings) {
  remember("last-settings", settings);
}

/** @param {string} name */
export function isPreset(name) {
  return catalog.presets.some(({ rule_set }) => rule_set.name.toLowerCase() === name.trim().toLowerCase());
}

/** @param {DrinkingRule[]} rules */
export function asksForDrinks(rules) {
  return rules.some((rule) => rule.on !== false && (rule.sips || rule.finish));
}
