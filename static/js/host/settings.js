// Changing a party's settings, with the two confirmations that drinking calls for.

import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { latest, send } from "../lib/party.js";
import { confirmFirst } from "../lib/sheet.js";
import { noteVisit, visitTo } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { forecast } from "../parts/forecast.js";
import { playersOf } from "../parts/seat.js";
import { asksForDrinks } from "./shelf.js";

/** @param {Omit<ChangeSettingsCommand, "type">} changes */
export function changeSettings(changes) {
  return send({ type: "change_settings", ...changes });
}

/** Runs `change` at once, unless it brings the party's first drinks. @param {DrinkingRule[]} rules @param {() => void} change */
export function withAdults(rules, change) {
  if (!asksForDrinks(rules) || latest().rules.drinks || visitTo(page.code).adults) return change();
  const explanation = () =>
    h("p", null, t("Drinking rules are for adults. They work just as well with water."));
  confirmFirst(t("Is everyone who drinks of age?"), explanation, t("Yes, all of age"), () => {
    noteVisit(page.code, { adults: true });
    change();
  });
}

/** @param {ViewAsHost} view @param {boolean} on */
export function switchDrinks(view, on) {
  withAdults(on ? view.host.settings.rules.drinking_rules : [], () => changeSettings({ drinks: on }));
}

/** @param {ViewAsHost} view @param {PaceName} pace */
export function choosePace(view, pace) {
  if (pace !== "as_written") return void changeSettings({ pace });
  const explanation = () => [
    forecast({ ...view.host.settings, pace }, playersOf(view).length),
    h("p", null, t("Nothing will be turned into water. Four or five beers in two hours is a binge.")),
  ];
  confirmFirst(t("Play with no limit?"), explanation, t("Play as written"), () => changeSettings({ pace }));
}

/** @param {ViewAsHost} view @param {boolean} [brief] */
export function partyForecast(view, brief) {
  const { settings } = view.host;
  /** @param {number[]} places */
  const switchOff = (places) => {
    const rules = settings.rules.drinking_rules.map((rule, place) =>
      places.includes(place) ? { ...rule, on: false } : rule,
    );
    changeSettings({ drinking_rules: rules });
  };
  return forecast(settings, playersOf(view).length, { brief, switchOff });
}
