import { catalog } from "../lib/page.js";
import { send } from "../lib/party.js";
import { tiles } from "./controls.js";

/** @type {Choice<OwnPace>[]} */
const CHOICES = [
  { key: "party", label: "With the party", help: "Whatever the host chose." },
  .../** @type {Choice<OwnPace>[]} */ (catalog.paces.filter((pace) => pace.key !== "as_written")).reverse(),
  { key: "no_alcohol", label: "No alcohol", help: "Only ever water." },
];

/** @param {string | undefined} chosen @param {string} [target] A phoneless seat, for a host to choose for. */
export function ownPaceChoice(chosen, target) {
  return tiles("Own pace", CHOICES, chosen || "party", (pace) =>
    send({ type: "set_own_pace", pace, target }),
  );
}

/** @param {string | undefined} chosen */
export function ownPaceLabel(chosen) {
  return (CHOICES.find((choice) => choice.key === chosen) || CHOICES[0]).label;
}
