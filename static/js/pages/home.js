import { asksForDrinks, lastSettings, rememberSettings, savedSets } from "../host/shelf.js";
import { post } from "../lib/api.js";
import { element, h, render } from "../lib/dom.js";
import { catalog } from "../lib/page.js";
import { onRedraw, redraw } from "../lib/redraw.js";
import { noteVisit, visits } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { countsCards } from "../lib/traits.js";
import { plural, t } from "../lib/words.js";
import { cardFace } from "../parts/card.js";
import { tiles } from "../parts/controls.js";
import { forecast } from "../parts/forecast.js";
import { steerByArrows } from "../tv/remote.js";

const RESUMABLE_MS = 24 * 3600 * 1000;
const FAN = ["blue-reverse", "green-7", "wild-draw4", "yellow-skip", "red-draw2"];

const last = lastSettings();
const ruleSets = ruleSetChoices();
const lastSet =
  last && ruleSets.find(({ rule_set }) => JSON.stringify(rule_set) === JSON.stringify(last.rules));
const chosen = {
  table: /** @type {string} */ (last ? last.table : "digital"),
  rules: (lastSet || ruleSets[0]).key,
  // No limit is never carried over: it has to be chosen each time.
  pace: last && last.pace === "easy" ? "easy" : "steady",
};
let busy = false;

function ruleSetChoices() {
  const own = savedSets().map((rules) => ({ label: rules.name, rules }));
  if (last && !last.rules.name) own.unshift({ label: t("Last party's rules"), rules: last.rules });
  const described = own.map(({ label, rules }, place) => ({
    key: `saved ${place}`,
    label,
    help: plural(
      "Your own, with {count} drinking rule.",
      "Your own, with {count} drinking rules.",
      rules.drinking_rules.length,
    ),
    rule_set: rules,
  }));
  return [...catalog.presets, ...described];
}

/** @returns {Settings} */
function settings() {
  const { rule_set: rules } = ruleSets.find(({ key }) => key === chosen.rules) || ruleSets[0];
  const pace = asksForDrinks(rules.drinking_rules) ? /** @type {PaceName} */ (chosen.pace) : "steady";
  return { rules, table: /** @type {TableKind} */ (chosen.table), pace, drinks: true };
}

/** @param {keyof typeof chosen} name @param {string} label @param {Choice[]} choices */
function question(name, label, choices) {
  const choose = (/** @type {string} */ key) => {
    chosen[name] = key;
    redraw();
  };
  return h("div", { key: name }, h("h3.eyebrow", null, label), tiles(label, choices, chosen[name], choose));
}

/** @param {string} key @param {string} words */
function confirmation(key, words) {
  return h("label.check", { key }, h("input", { type: "checkbox", required: true }), words);
}

function hostForm() {
  return [
    h("h2", null, t("Host a party")),
    question("table", t("Cards"), catalog.tables),
    question("rules", t("Rules"), ruleSets),
    !countsCards(settings()) &&
      !settings().rules.drinking_rules.length &&
      h("p.note", null, t("These rules have no drinks, so with real cards the app only counts rounds won.")),
    asksForDrinks(settings().rules.drinking_rules) && [
      question("pace", t("Pace"), catalog.paces),
      forecast(settings(), 0, { brief: true }),
      chosen.pace === "as_written" &&
        confirmation("limit", t("I have read the forecast, and want no limit.")),
      confirmation("age", t("Everyone who drinks is of legal age. Water works just as well.")),
    ],
    h("button.button.button--main.button--big", null, t("Start the party")),
  ];
}

/** A phone has no room for the dashboard, so there the host gets the phone's page. @param {string} code */
function hostPage(code) {
  return Math.min(screen.width, screen.height) < 600 || innerWidth < 700 ? `/${code}` : `/tv/${code}`;
}

/** @param {string} path @param {object} request @param {(code: string) => string} pageFor */
async function start(path, request, pageFor) {
  if (busy) return;
  busy = true;
  try {
    const { code, host_key, key } = await post(path, request);
    noteVisit(code, { hostKey: host_key, key });
    location.href = pageFor(code);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
    busy = false;
  }
}

function resumeLinks() {
  return visits()
    .filter(({ at = 0, key, hostKey }) => Date.now() - at < RESUMABLE_MS && (key || hostKey))
    .slice(0, 2)
    .map(({ code, hostKey }) =>
      h("a.button", { href: hostKey ? hostPage(code) : `/${code}` }, t("Back to party {code}", { code })),
    );
}

element("host").onsubmit = (event) => {
  event.preventDefault();
  const { rules, table, pace } = settings();
  rememberSettings(settings());
  start("parties", { ...rules, table, pace }, hostPage);
};
element("demo").onclick = () => start("demo", {}, (code) => `/demo/${code}`);
window.addEventListener("pageshow", () => (busy = false)); // Back shows the page as it was left.
onRedraw(() => render(element("host"), hostForm()));
render(
  element("fan"),
  FAN.map((card) => cardFace(card)),
);
render(element("resume"), resumeLinks());
steerByArrows();
redraw();
