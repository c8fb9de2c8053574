// The forecast for the people who are at the party.

import { latest } from "../lib/party.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { forecast } from "../parts/forecast.js";
import { circleOf } from "../parts/seat.js";
import { playPreset } from "./change-game.js";
import { asksForDrinks, tipsyInsteadOf } from "./saved-sets.js";

/** For a host who is about to deal a game with drinks. @param {View} view */
export function lobbyForecast(view) {
  const { host, rules } = view;
  if (!host || !rules.drinks || !asksForDrinks(host.settings.rules.drinking_rules)) return null;
  const body = () => latest().host && partyForecast(/** @type {ViewAsHost} */ (latest()));
  return partyForecast({ ...view, host }, () => openSheet({ title: t("The forecast"), body }));
}

/** @param {ViewAsHost} view @param {() => void} [openElsewhere] */
export function partyForecast(view, openElsewhere) {
  const { settings } = view.host;
  const tipsy = tipsyInsteadOf(settings.rules);
  return forecast(
    settings,
    circleOf(view).length,
    tipsy && (() => playPreset(settings, tipsy)),
    openElsewhere,
  );
}
