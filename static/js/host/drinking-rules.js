import { h } from "../lib/dom.js";
import { catalog } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, switchSetting, tiles, toggle } from "../parts/controls.js";
import { editRule } from "./rule-editor.js";
import { changeSettings, choosePace, partyForecast, switchDrinks, withAdults } from "./settings.js";

const BLANK = "wild-blank";

/** @param {ViewAsHost} view */
export function drinksTab(view) {
  const { drinks, pace, rules } = view.host.settings;
  const all = rules.drinking_rules;
  const list = h(
    "div.stack",
    null,
    all.length > 0 &&
      switchSetting(t("Drinks"), t("All the rules below. Changes apply at once."), drinks, (on) =>
        switchDrinks(view, on),
      ),
    all.map((rule, place) => ruleRow(view, rule, place)),
    all.length === 0 && [h("p", null, t("No drinking rules yet.")), starters()],
    h(
      "div.row",
      null,
      button(t("Write a rule"), () => editRule({ when: "card_played", who: "player", card: "7", sips: 1 })),
      button(t("Add a call-out button"), () => editRule({ when: "called_out", who: "player", sips: 1 })),
    ),
    writeBlankRule(view),
    h("h3.eyebrow", null, t("Pace")),
    tiles(t("Pace"), catalog.paces, pace, (chosen) => choosePace(view, chosen)),
  );
  return h("div.beside", null, list, partyForecast(view));
}

/** Offered while the deck has blanks that do nothing. @param {ViewAsHost} view */
export function writeBlankRule(view) {
  const { house_rules, drinking_rules } = view.host.settings.rules;
  if (!house_rules.blank_wilds || drinking_rules.some((rule) => rule.card === BLANK)) return null;
  return button(t("Write the blank wild's rule"), () =>
    editRule({ when: "card_played", who: "player", card: BLANK }),
  );
}

function starters() {
  return catalog.presets
    .filter(({ rule_set }) => rule_set.drinking_rules.length)
    .map(({ label, rule_set: { drinking_rules } }) =>
      button(t("Use the {preset} drinking rules", { preset: label }), () =>
        withAdults(drinking_rules, () => changeSettings({ drinking_rules, drinks: true })),
      ),
    );
}

/** @param {ViewAsHost} view @param {DrinkingRule} rule @param {number} place */
function ruleRow(view, rule, place) {
  const { id, label, sentence, caveat } = view.host.drinking_rules[place];
  const all = view.host.settings.rules.drinking_rules;
  const set = (/** @type {boolean} */ on) =>
    changeSettings({ drinking_rules: all.map((other) => (other === rule ? { ...rule, on } : other)) });
  const words = h(
    "button.setting__words",
    { onclick: () => editRule(rule, place) },
    h("strong", null, label, " ", h("u", null, t("Edit"))),
    h("small", null, sentence),
    caveat && h("small.warning", null, caveat),
  );
  return h("div.setting", { key: id }, words, toggle(label, rule.on !== false, set));
}
