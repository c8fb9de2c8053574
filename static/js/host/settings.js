// Changing a party's settings, with the two confirmations that drinking calls for.

import { h } from "../lib/dom.js";
import { latest, send } from "../lib/party.js";
import { confirmFirst } from "../lib/sheet.js";
import { countsCards, holdsCards } from "../lib/traits.js";
import { commaList, t } from "../lib/words.js";
import { forecast, hasForecast } from "../parts/forecast.js";
import { circleOf, nameOf, playersOf } from "../parts/seat.js";
import { asksForDrinks } from "./saved-sets.js";

/** @param {Omit<ChangeSettingsCommand, "type">} changes */
export function changeSettings(changes) {
  return send({ type: "change_settings", ...changes });
}

/** Runs `change` at once, unless it brings the night's first drinks. @param {DrinkingRule[]} rules @param {() => void} change */
export function withAdults(rules, change) {
  const { host } = latest();
  if (!asksForDrinks(rules) || (host && host.had_drinks)) return change();
  const explanation = () =>
    h("p", null, t("Drinking rules are for adults. They work just as well with water."));
  confirmFirst(t("Is everyone who drinks of age?"), explanation, t("Yes, all of age"), change);
}

/** For a rule that is added or switched on. It asks for no drink while drinks are off. @param {DrinkingRule} rule @param {() => void} change */
export function withAdultsFor(rule, change) {
  withAdults(latest().rules.drinks ? [rule] : [], change);
}

/** @param {ViewAsHost} view @param {boolean} on */
export function switchDrinks(view, on) {
  withAdults(on ? view.host.settings.rules.drinking_rules : [], () => changeSettings({ drinks: on }));
}

/** @param {ViewAsHost} view @param {TableKind} table */
export function chooseTable(view, table) {
  const change = () => changeSettings({ table });
  const loss = lossIn(view, { table });
  if (loss) confirmFirst(t("Change the cards?"), () => h("p", null, loss), t("Change"), change);
  else change();
}

/** What a change of table would throw away, if anything. @param {View} view @param {{table: TableKind}} wanted */
function lossIn(view, wanted) {
  if (view.phase === "playing") {
    const stopsCounting = !holdsCards(view) && countsCards(view) && !countsCards(wanted);
    return stopsCounting && t("This round's turn and counts are forgotten.");
  }
  const unfit = playersOf(view).filter(
    (seat) => seat.kind === (holdsCards(wanted) ? "phoneless" : "bot") && !seat.stand_in,
  );
  const names = commaList(unfit.map((seat) => nameOf(view, seat.id)));
  if (!names) return "";
  return holdsCards(wanted)
    ? t("With no phone, these can't play until they join on one: {names}.", { names })
    : t("Bots can't hold real cards, so these stop playing: {names}.", { names });
}

/** @param {ViewAsHost} view @param {PaceName} pace */
export function choosePace(view, pace) {
  if (pace !== "as_written") return void changeSettings({ pace });
  const asWritten = () => /** @type {const} */ ([{ ...view.host.settings, pace }, circleOf(view).length]);
  const explanation = () => [
    forecast(...asWritten()),
    h("p", null, t("Every drink is asked as written. Four or five beers in two hours is a binge.")),
  ];
  const confirm = () => changeSettings({ pace });
  confirmFirst(t("Play with no limit?"), explanation, t("Play as written"), confirm, () =>
    hasForecast(...asWritten()),
  );
}
