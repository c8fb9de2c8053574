// A drinking rule, written as a sentence.

import { known } from "../lib/decks.js";
import { h } from "../lib/dom.js";
import { hostCatalog } from "../lib/page.js";
import { latest, trySending } from "../lib/party.js";
import { range } from "../lib/range.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { update } from "../lib/state.js";
import { toast } from "../lib/toast.js";
import { plural, rich, t } from "../lib/words.js";
import { cardName } from "../parts/card.js";
import { button, mainButton, menu, switchSetting } from "../parts/controls.js";
import { boxOf } from "./boxes.js";
import { asksForDrinks, sameRule } from "./saved-sets.js";
import { changeSettings, withAdultsFor } from "./settings.js";

/** @typedef {Pick<DrinkingRule, "sips" | "finish" | "shots" | "dare" | "draw">} Amount */

const NO_AMOUNT = { sips: undefined, finish: undefined, shots: undefined, dare: undefined, draw: undefined };
/** @type {Record<string, string>} A file may name these two in another way. */
const WILDS = { "wild-draw4": "draw4", blank: "wild-blank" };

/** @param {DrinkingRule} original @param {number} [id] Absent for a new rule. */
export function editRule(original, id) {
  const rule = { ...original };
  const own = { rule, saving: false, fault: "", faultyRule: "" };

  const refuse = (/** @type {string} */ why) => {
    [own.fault, own.faultyRule] = [why, JSON.stringify(rule)];
    update();
    // The words are the last field, and on a small phone the message would cover them.
    document.querySelectorAll(".sheet__body").forEach((body) => (body.scrollTop = body.scrollHeight));
  };
  /** @param {Command} command */
  const store = async (command) => {
    if (own.saving) return false;
    own.saving = true;
    const { ok, message = "" } = await trySending(command);
    if (ok) closeSheet();
    else refuse(message);
    own.saving = false;
    return ok;
  };
  const save = () => {
    const hasWords = Boolean((rule.text || "").trim());
    const whole = { ...rule, question: (asksAQuestion(rule) && !hasWords) || undefined };
    if (rule.when === "called_out" && !hasWords) refuse(t("The button's words can't be empty."));
    else if (isOwnDare(rule) && !hasWords) refuse(t("Type the dare, or pick one from our deck."));
    else
      withAdultsFor(rule, () =>
        store(
          id === undefined
            ? { type: "add_rule", rule: whole }
            : { type: "change_rule", rule_id: id, rule: whole },
        ),
      );
  };
  const remove = async (/** @type {number} */ rule_id) => {
    const { host } = latest();
    const place = host ? host.drinking_rules.findIndex((listed) => listed.id === rule_id) : -1;
    if ((await store({ type: "remove_rule", rule_id })) && host && place >= 0)
      toast(t("Deleted “{rule}”.", { rule: host.drinking_rules[place].label }), {
        label: t("Undo"),
        run: () => putBack(host.settings.rules, place),
      });
  };
  const foot = () =>
    h(
      "div.sheet__foot",
      null,
      own.faultyRule === JSON.stringify(rule) && h("p.warning", { role: "alert" }, own.fault),
      h(
        "div.row",
        null,
        id !== undefined && button(t("Delete"), () => remove(id)),
        mainButton(t("Save the rule"), save),
      ),
    );
  openSheet({
    title: id === undefined ? t("A new rule") : t("Edit the rule"),
    body: () => [form(rule), foot()],
    own,
  });
}

/** The set gets its name back too, unless its rules have changed since. @param {RulesWithoutLines} before @param {number} place */
function putBack(before, place) {
  const { host } = latest();
  if (!host) return;
  const [{ rules }, rule] = [host.settings, before.drinking_rules[place]];
  const drinking_rules = rules.drinking_rules.slice();
  if (drinking_rules.some((listed) => sameRule(listed, rule))) return;
  drinking_rules.splice(place, 0, rule);
  const isAsBefore =
    JSON.stringify({ ...rules, name: before.name, drinking_rules }) === JSON.stringify(before);
  changeSettings({ drinking_rules, name: isAsBefore ? before.name : undefined });
}

/** @param {DrinkingRule} rule Changed in place. */
function form(rule) {
  /** @param {Partial<DrinkingRule>} changes */
  const change = (changes) => {
    Object.assign(rule, changes);
    dropWhatNoLongerFits(rule);
    update();
  };
  /** @param {"per_card" | "makes_rule"} key @param {string} label @param {string} help */
  const option = (key, label, help) =>
    switchSetting(
      label,
      help,
      Boolean(rule[key]),
      (on) => change({ per_card: false, makes_rule: false, [key]: on }),
      key,
    );
  return h(
    "div.sentence",
    null,
    sentence(rule, change).map((part) =>
      typeof part === "string" ? part.trim() && h("span.sentence__words", null, part) : part,
    ),
    Boolean(rule.sips) &&
      triggerOf(rule).per_card &&
      option("per_card", t("For each card"), t("Drawn, or left in hand.")),
    mayMakeARule(rule) &&
      option(
        "makes_rule",
        t("Makes a rule instead"),
        t("That is then what breaking it costs, for one round."),
      ),
    (!rule.dare || keepsText(rule)) && wordsField(rule),
  );
}

/** @param {DrinkingRule} rule @param {(changes: Partial<DrinkingRule>) => void} change */
function sentence(rule, change) {
  /** @type {[string, string][]} */
  const triggers = hostCatalog.triggers.map(({ key, phrase }) => [key, phrase]);
  const whos = hostCatalog.who.filter(([who]) => who !== "next" || rule.when === "card_played");
  const card = WILDS[rule.card || ""] || rule.card || "";
  const menus = {
    does: menu(t("When"), triggers, rule.when, (when) => change({ when }), "when"),
    card: menu(t("Card"), cardsFor(rule, card), card, (chosen) => change({ card: chosen }), "card"),
    who: menu(t("Who"), whos, rule.who, (who) => change({ who }), "who"),
    amount: amountMenu(rule, change),
  };
  const { does, who, amount } = menus;
  if (!triggerOf(rule).card_filters.length)
    return rich("When someone {does} then {who} {amount}", { does, who, amount });
  return rule.when === "card_played"
    ? rich("When someone {does} that is {card} then {who} {amount}", { does, card: menus.card, who, amount })
    : rich("When someone {does} because of {card} then {who} {amount}", {
        does,
        card: menus.card,
        who,
        amount,
      });
}

/** A single coloured card is offered only to a rule that came with it. @param {DrinkingRule} rule @param {string} card @returns {[string, string][]} */
function cardsFor(rule, card) {
  const { host } = latest();
  const isInTheBox = (/** @type {string} */ key) =>
    key === card || !host || boxOf(host.settings.rules).card_filters.includes(key);
  const offered = hostCatalog.card_filters.filter(
    ([key]) => triggerOf(rule).card_filters.includes(key) && isInTheBox(key),
  );
  /** @type {[string, string][]} */
  const own =
    card && !offered.some(([key]) => key === card)
      ? [[card, card in known.cards ? cardName(card) : card]]
      : [];
  return [["", t("any card")], ...own, ...offered];
}

/** @param {DrinkingRule} rule @param {(changes: Partial<DrinkingRule>) => void} change */
function amountMenu(rule, change) {
  /** @type {[Amount, string][]} */
  const amounts = [
    [{}, keepsText(rule) ? t("is only named") : t("gets your own dare")],
    [{ dare: true }, t("gets a dare from our deck")],
  ];
  for (const draw of range(1, hostCatalog.limits.drawn))
    amounts.push([{ draw }, plural("draws {count} card", "draws {count} cards", draw)]);
  for (const draw of range(1, hostCatalog.limits.drawn))
    amounts.push([
      { dare: true, draw },
      plural("does a dare, or draws {count} card", "does a dare, or draws {count} cards", draw),
    ]);
  if (latest().rules.drinks || asksForDrinks([{ ...rule, on: true }]))
    amounts.splice(2, 0, ...drinkAmounts());
  const choose = (/** @type {string} */ key) => {
    const [[amount]] = amounts.filter(([each]) => keyOf(each) === key);
    // Our own words for a whole drink, such as "Shotgun a beer", go with that amount.
    const areOurs = hostCatalog.our_words.some(([stored]) => stored === rule.text);
    change({ ...NO_AMOUNT, ...amount, ...(areOurs && rule.finish && !amount.finish ? { text: "" } : {}) });
  };
  return menu(
    t("How much"),
    amounts.map(([amount, label]) => [keyOf(amount), label]),
    keyOf(rule),
    choose,
    "amount",
  );
}

function drinkAmounts() {
  /** @type {[Amount, string][]} */
  const amounts = [];
  for (const sips of range(1, hostCatalog.limits.sips))
    amounts.push([{ sips }, plural("drinks {count} sip", "drinks {count} sips", sips)]);
  amounts.push([{ finish: true }, t("finishes their drink")]);
  for (const shots of range(1, hostCatalog.limits.shots))
    amounts.push([{ shots }, plural("drinks {count} shot", "drinks {count} shots", shots)]);
  return amounts;
}

/** @param {Amount} amount */
function keyOf({ sips, finish, shots, dare, draw }) {
  if (draw) return `${dare ? "deck-or-" : ""}draw-${draw}`;
  return String(sips || (shots && `shots-${shots}`) || (finish && "finish") || (dare && "deck") || "words");
}

/** @param {DrinkingRule} rule */
function wordsField(rule) {
  const [label, placeholder] = wordsWanted(rule);
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    rule.text = target.value;
    update();
  };
  const field = {
    value: new Map(hostCatalog.our_words).get(rule.text || "") || rule.text || "",
    placeholder,
    oninput,
    dir: "auto",
  };
  return h("label", null, h("span.sentence__words", null, label), h("input.field", field));
}

/** A label and an example. @param {DrinkingRule} rule */
function wordsWanted(rule) {
  if (rule.when === "called_out") return [t("The button's words"), t("Swore")];
  if (rule.who === "voted") return [t("The question"), t("Leave it empty for one of ours")];
  if (rule.who === "minority")
    return [t("Two answers, like “Cats / Dogs”"), t("Leave it empty for one of ours")];
  return [t("The words to show"), isOwnDare(rule) ? t("Sing a line of any song") : t("Optional")];
}

/** @param {DrinkingRule} rule */
function dropWhatNoLongerFits(rule) {
  const trigger = triggerOf(rule);
  const card = WILDS[rule.card || ""] || rule.card || "";
  const face = card.replace(/^\w+-/, "");
  if (![card, face].some((each) => trigger.card_filters.includes(each))) delete rule.card;
  if (rule.who === "next" && rule.when !== "card_played") rule.who = "player";
  if (!rule.sips || !trigger.per_card) delete rule.per_card;
  if (!mayMakeARule(rule)) delete rule.makes_rule;
  if (rule.dare && !keepsText(rule)) delete rule.text;
}

/** @param {DrinkingRule} rule */
function triggerOf(rule) {
  return hostCatalog.triggers.filter(({ key }) => key === rule.when)[0];
}

/** Its words are a button or a question, whatever the amount. @param {DrinkingRule} rule */
function keepsText(rule) {
  return rule.when === "called_out" || asksAQuestion(rule);
}

/** @param {DrinkingRule} rule */
function asksAQuestion({ who }) {
  return who === "voted" || who === "minority";
}

/** @param {DrinkingRule} rule */
function mayMakeARule({ sips, draw, dare }) {
  return Boolean(sips || (draw && !dare));
}

/** @param {DrinkingRule} rule */
function isOwnDare(rule) {
  return keyOf(rule) === "words" && !keepsText(rule);
}
