import { lastCall, lastCallAnswers } from "../host/last-call.js";
import { newNightButton } from "../host/new-night.js";
import { h } from "../lib/dom.js";
import { send } from "../lib/party.js";
import { t } from "../lib/words.js";
import { button, mainButton } from "../parts/controls.js";
import { firstCardIsDown } from "../parts/first-card-is-down.js";
import { savePicture } from "../parts/picture.js";
import { recapOf, waterReminder } from "../parts/recap.js";
import { whyNoDeal } from "../parts/rules-in-force.js";

const WINNERS_SHOWN = { round: 6, night: 18 };

/** @param {View} view @param {Recap} recap */
export function afterRound(view, recap) {
  const deal = () => send({ type: "start_round" });
  const buttons = view.night_over
    ? [
        view.host && [newNightButton(), button(t("Play on"), deal)],
        mainButton(t("Save the picture"), () => savePicture(view, recap)),
      ]
    : view.host
      ? [
          button(t("End the night"), () => send({ type: "end_night" })),
          lastCallAnswers(view) || mainButton(t("Next round"), deal),
        ]
      : h("p.muted", null, t("Tap “Next round” on any phone."));
  const charted = Object.keys(recap.hand_sizes).length > 0;
  return h(
    "div.after-round",
    { key: view.night_over },
    recapOf(view, recap, charted ? WINNERS_SHOWN.round : WINNERS_SHOWN.night),
    h(
      "div.after-round__foot",
      null,
      (!view.night_over && whyNoDeal(view)) ||
        lastCall(view) ||
        firstCardIsDown(view) ||
        waterReminder(view) ||
        h("span"),
      h("div.row", null, buttons),
    ),
  );
}
