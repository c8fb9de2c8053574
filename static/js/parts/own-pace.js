import { catalog } from "../lib/page.js";
import { send } from "../lib/party.js";
import { t } from "../lib/words.js";
import { tiles } from "./controls.js";

/** @typedef {Choice<OwnPace> & {inline: string}} OwnPaceChoice */

/** @type {OwnPaceChoice[]} */
const CHOICES = [
  {
    key: "party",
    label: t("With the party"),
    inline: t("with the party"),
    help: t("Whatever the host chose."),
  },
  .../** @type {OwnPaceChoice[]} */ (catalog.paces.filter((pace) => pace.key !== "as_written")).reverse(),
  { key: "no_alcohol", label: t("No alcohol"), inline: t("no alcohol"), help: t("Only ever water.") },
];

/** @param {string | undefined} chosen @param {string} [target] A phoneless seat, for a host to choose for. */
export function ownPaceChoice(chosen, target) {
  return tiles(t("Own pace"), CHOICES, chosen || "party", (pace) =>
    send({ type: "set_own_pace", pace, target }),
  );
}

/** @param {string | undefined} chosen */
export function ownPaceInline(chosen) {
  return (CHOICES.find((choice) => choice.key === chosen) || CHOICES[0]).inline;
}
