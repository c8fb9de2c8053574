import { h } from "../lib/dom.js";
import { catalog, hostCatalog } from "../lib/page.js";
import { send } from "../lib/party.js";
import { guardedOnChange, SLOW_SECOND_TAP_MS } from "../lib/taps.js";
import { dotted, t } from "../lib/words.js";
import { button, iconButton, mainButton, setting, switchSetting, tiles, toggle } from "../parts/controls.js";
import { whatASipIs } from "../parts/what-a-sip-is.js";
import { boxOf } from "./boxes.js";
import { openLines } from "./lines.js";
import { editRule } from "./rule-editor.js";
import { changeSettings, choosePace, partyForecast, switchDrinks, withAdults } from "./settings.js";
import { openShelf } from "./shelf.js";

const BLANK = "wild-blank";

/** @param {ViewAsHost} view */
export function drinksTab(view) {
  const { drinks, pace, rules } = view.host.settings;
  const all = rules.drinking_rules;
  const hasDrinks = !view.rules.cards_only;
  const help = drinks
    ? t("All the rules below. Changes apply at once.")
    : t("Drinks are off. Only races, votes, dares, made rules and cards to draw are left.");
  const rows = (/** @type {boolean} */ forOthers) =>
    view.host.drinking_rules.map(
      (shown, place) => shown.is_for_another_box === forOthers && ruleRow(all[place], shown),
    );
  const list = h(
    "div.stack",
    null,
    hasDrinks &&
      all.length > 0 &&
      switchSetting(t("Drinks"), help, drinks, (on) => switchDrinks(view, on), "drinks"),
    view.host.drinking_rules.map(wakingRow),
    mainButton(t("Add a rule"), openShelf, { key: "add" }),
    view.rules.lines.length > 0 && button(t("Dares and questions"), openLines, { key: "lines" }),
    view.rules.made.map(madeRow),
    rows(false),
    rows(true).some(Boolean) &&
      h("details", { key: "other-boxes" }, h("summary.button", null, t("Rules for other boxes")), rows(true)),
    all.length === 0 && starters(),
    writeBlankRule(view),
    hasDrinks && [
      h("h3.eyebrow", null, t("Pace")),
      tiles(t("Pace"), catalog.paces, pace, (chosen) => choosePace(view, chosen)),
      whatASipIs(),
    ],
  );
  return hasDrinks ? h("div.beside", null, list, partyForecast(view)) : list;
}

/** Offered while the deck has blanks that do nothing. @param {ViewAsHost} view */
export function writeBlankRule(view) {
  const { house_rules, drinking_rules } = view.host.settings.rules;
  const hasBlanks = house_rules.blank_wilds && !boxOf({ house_rules }).idle.includes("blank_wilds");
  if (!hasBlanks || drinking_rules.some((rule) => rule.card === BLANK)) return null;
  return button(t("Write the blank wild's rule"), () =>
    editRule({ when: "card_played", who: "player", card: BLANK }),
  );
}

function starters() {
  return hostCatalog.presets
    .filter(({ help }) => help)
    .map(({ label, rule_set: { drinking_rules } }) =>
      button(t("Use the {preset} drinking rules", { preset: label }), () =>
        withAdults(drinking_rules, () => changeSettings({ drinking_rules, drinks: true })),
      ),
    );
}

/** @param {RuleView} rule */
function wakingRow({ id, label, held_back, woken }) {
  if (!held_back && !woken) return null;
  const wake = () => send({ type: "wake_rule", rule_id: id, on: !woken });
  const props = {
    "aria-label": dotted([woken ? t("Let it rest") : t("Keep awake"), label]),
    ...guardedOnChange(`wake ${id}`, String(woken), SLOW_SECOND_TAP_MS),
  };
  const control = button(woken ? t("Let it rest") : t("Keep awake"), wake, props);
  return setting(
    label,
    woken ? t("Awake all night. The pace still holds.") : held_back,
    control,
    `wake ${id}`,
  );
}

/** @param {ListedRule} rule */
function madeRow({ id, label: words }) {
  const remove = iconButton("close", t("Remove the rule “{rule}”", { rule: words }), () =>
    send({ type: "remove_rule", rule_id: id }),
  );
  return setting(words, t("Made by a player, for one round."), remove, `made ${id}`);
}

/** @param {DrinkingRule} rule @param {RuleView} shown */
function ruleRow(rule, { id, label, sentence, caveat }) {
  const set = (/** @type {boolean} */ on) =>
    withAdults(on ? [{ ...rule, on }] : [], () => send({ type: "change_rule", rule_id: id, on }));
  const words = h(
    "button.setting__words",
    { onclick: () => editRule(rule, id) },
    h("strong", null, label, " ", h("u", null, t("Edit"))),
    h("small", null, sentence),
    caveat && h("small.warning", null, caveat),
  );
  return h("div.setting", { key: id }, words, toggle(label, rule.on !== false, set));
}
