// A drinking rule, written as a sentence.

import { h } from "../lib/dom.js";
import { catalog } from "../lib/page.js";
import { latest } from "../lib/party.js";
import { range } from "../lib/range.js";
import { redraw } from "../lib/redraw.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { plural, t } from "../lib/words.js";
import { button, mainButton, menu, switchSetting } from "../parts/controls.js";
import { changeSettings, withAdults } from "./settings.js";

/** @type {[string, string][]} */
const TRIGGERS = catalog.triggers.map(({ key, phrase }) => [key, phrase]);
/** @type {[string, string][]} */
const CARDS = [["", t("any card")], ...catalog.card_filters];
/** @type {Record<string, string>} A file may name these two by their face. */
const WILDS = { draw4: "wild-draw4", blank: "wild-blank" };
/** @type {[string | number, string][]} */
const AMOUNTS = [
  ["dare", t("gets a dare")],
  ...range(1, catalog.limits.sips).map(
    (sips) =>
      /** @type {[number, string]} */ ([sips, plural("drinks {count} sip", "drinks {count} sips", sips)]),
  ),
  ["finish", t("finishes their drink")],
];

/** @param {DrinkingRule} original @param {number} [place] Absent for a new rule. */
export function editRule(original, place) {
  const rule = { ...original };
  let saving = false;

  /** @param {DrinkingRule[]} replacement */
  const store = async (replacement) => {
    const { host } = latest();
    if (!host || saving) return;
    const rules = host.settings.rules.drinking_rules.slice();
    // Another host may have changed the list meanwhile.
    const stillThere = place !== undefined && JSON.stringify(rules[place]) === JSON.stringify(original);
    rules.splice(stillThere ? Number(place) : rules.length, Number(stillThere), ...replacement);
    saving = true;
    if ((await changeSettings({ drinking_rules: rules })).ok) closeSheet();
    saving = false;
  };
  const save = () => {
    if (needsWords(rule) && !(rule.text || "").trim())
      toast(
        rule.when === "called_out"
          ? t("The button's words can't be empty.")
          : t("The words to show can't be empty."),
      );
    else withAdults([rule], () => store([rule]));
  };
  const buttons = h(
    "div.row",
    null,
    place !== undefined && button(t("Delete"), () => store([])),
    mainButton(t("Save the rule"), save),
  );
  openSheet({
    title: place === undefined ? t("A new rule") : t("Edit the rule"),
    body: () => [sentence(rule), buttons],
  });
}

/** @param {DrinkingRule} rule Changed in place. */
function sentence(rule) {
  /** @param {Partial<DrinkingRule>} changes */
  const change = (changes) => {
    Object.assign(rule, changes);
    if (rule.when !== "card_played" || !rule.card) delete rule.card;
    if (!rule.sips || !goesPerCard(rule)) delete rule.per_card;
    redraw();
  };
  const setAmount = (/** @type {string | number} */ amount) =>
    change({ sips: typeof amount === "number" ? amount : undefined, finish: amount === "finish" });
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => (rule.text = target.value);
  const words = {
    "aria-label": wordsLabel(rule),
    value: rule.text || "",
    maxlength: catalog.limits.text,
    oninput,
    dir: "auto",
  };
  const placeholder =
    rule.when === "called_out" ? t("Swore") : needsWords(rule) ? t("Sing a line of any song") : t("Optional");
  return h(
    "div.sentence",
    null,
    clause(
      "when",
      t("When someone"),
      menu(t("When"), TRIGGERS, rule.when, (when) => change({ when })),
    ),
    rule.when === "card_played" &&
      clause(
        "card",
        t("that is"),
        menu(t("Card"), CARDS, WILDS[rule.card || ""] || rule.card || "", (card) => change({ card })),
      ),
    clause(
      "who",
      t("then"),
      menu(t("Who"), catalog.who, rule.who, (who) => change({ who })),
    ),
    clause(
      "amount",
      "",
      menu(t("How much"), AMOUNTS, rule.finish ? "finish" : rule.sips || "dare", setAmount),
    ),
    Boolean(rule.sips) &&
      goesPerCard(rule) &&
      switchSetting(t("for each card"), t("Drawn, or left in hand."), Boolean(rule.per_card), (per_card) =>
        change({ per_card }),
      ),
    clause(
      "text",
      rule.when === "called_out" ? t("with a button that says") : t("and the screens say"),
      h("input.field", { ...words, placeholder }),
    ),
  );
}

/** @param {string} key @param {string} lead @param {Content} control */
function clause(key, lead, control) {
  return h("div.sentence__clause", { key }, lead && h("span", null, lead), control);
}

/** @param {DrinkingRule} rule */
function goesPerCard(rule) {
  return catalog.triggers.some((trigger) => trigger.key === rule.when && trigger.per_card);
}

/** @param {DrinkingRule} rule */
function needsWords(rule) {
  return rule.when === "called_out" || !(rule.sips || rule.finish);
}

/** @param {DrinkingRule} rule */
function wordsLabel(rule) {
  return rule.when === "called_out" ? t("The button's words") : t("The words to show");
}
