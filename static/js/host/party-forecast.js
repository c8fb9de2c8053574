// The forecast for the people who are at the party.

import { forecast } from "../parts/forecast.js";
import { circleOf } from "../parts/seat.js";
import { playPreset } from "./change-game.js";
import { tipsyInsteadOf } from "./saved-sets.js";

/** @param {ViewAsHost} view */
export function partyForecast(view) {
  const { settings } = view.host;
  const tipsy = tipsyInsteadOf(settings.rules);
  return forecast(settings, circleOf(view).length, tipsy && (() => playPreset(settings, tipsy)));
}
