import { h } from "../lib/dom.js";
import { catalog } from "../lib/page.js";
import { recall, remember } from "../lib/storage.js";
import { holdsCards } from "../lib/traits.js";
import { t } from "../lib/words.js";
import { menu, segments, setting, toggle } from "../parts/controls.js";
import { writeBlankRule } from "./drinking-rules.js";
import { changeSettings, partyForecast } from "./settings.js";

const LONGEST_FULL_MENU = 25;

/** @param {ViewAsHost} view */
export function houseRulesTab(view) {
  const rules = houseRulesAt(view.host.settings.table);
  const groups = catalog.groups.map(([group, title]) => [
    h("h3.eyebrow", null, title),
    rules
      .filter((rule) => rule.group === group)
      .map((rule) => [
        setting(rule.label, rule.help, control(view, rule), rule.key),
        rule.key === "blank_wilds" && writeBlankRule(view),
      ]),
  ]);
  const when = view.phase === "playing" && h("p.note", null, t("Changes apply from the next round."));
  return h("div.beside", null, h("div.stack", null, when, groups), partyForecast(view));
}

/** @param {TableKind} table */
export function houseRulesAt(table) {
  return catalog.house_rules.filter((rule) => holdsCards({ table }) || !rule.digital_only);
}

/** @param {ViewAsHost} view @param {string} key @returns {RuleValue} */
export function houseRule(view, key) {
  return view.host.settings.rules.house_rules[/** @type {keyof HouseRules} */ (key)];
}

/**
 * What a rule's plain switch turns it to: the variant that it last had, or else its first.
 * @param {string} key @param {RuleValue} value @param {[RuleValue, string][]} values
 */
export function variantOf(key, value, [[off], [first]]) {
  if (value !== off && value !== recall(`variant.${key}`, first)) remember(`variant.${key}`, value);
  return recall(`variant.${key}`, first);
}

/** @param {string} key @param {RuleValue} value */
export function setHouseRule(key, value) {
  return changeSettings({ house_rules: { [key]: value } });
}

/** @param {ViewAsHost} view @param {HouseRuleChoice} rule */
function control(view, { key, label, values }) {
  const chosen = houseRule(view, key);
  const choose = (/** @type {RuleValue} */ value) => setHouseRule(key, value);
  if (typeof chosen === "boolean") return toggle(label, chosen, choose);
  if (typeof chosen === "string") return segments(label, values, chosen, choose);
  const round = values.filter(([value]) => Number(value) % 5 === 0 || value === chosen);
  return menu(label, values.length > LONGEST_FULL_MENU ? round : values, chosen, choose);
}
