import { catalog, page } from "../lib/page.js";
import { send } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { noteVisit, recall, remember, visitTo } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { switchSetting, tiles } from "./controls.js";
import { whatASipIs } from "./what-a-sip-is.js";

let bringing = false;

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
  {
    key: "no_alcohol",
    label: t("No alcohol"),
    inline: t("no alcohol"),
    help: t("Only ever water. The TV still calls your name, so nobody can tell."),
  },
];

/** @param {string | undefined} chosen @param {string} [target] A phoneless seat, for a host to choose for. */
export function ownPaceChoice(chosen, target) {
  const choose = (/** @type {OwnPace} */ pace) => {
    if (!target) remember("own-pace", pace);
    send({ type: "set_own_pace", pace, target });
  };
  // With no phone of their own, the TV is where their water shows.
  const choices = CHOICES.map((each) =>
    target && each.key === "no_alcohol" ? { ...each, help: t("Only ever water.") } : each,
  );
  return [tiles(t("Own pace"), choices, chosen || "party", choose), whatASipIs()];
}

/** For the join page, and for a party with no drinks so far. The choice follows this phone to its seat. @param {You} [you] */
export function noAlcoholSwitch(you) {
  const { label, help } = CHOICES[CHOICES.length - 1];
  const set = (/** @type {boolean} */ on) => {
    const pace = on ? "no_alcohol" : "party";
    remember("own-pace", pace);
    if (you) send({ type: "set_own_pace", pace });
    redraw();
  };
  const chosen = you ? you.own_pace : recall("own-pace", /** @type {OwnPace} */ ("party"));
  return switchSetting(label, help, chosen === "no_alcohol", set, "no-alcohol");
}

/** This phone's choice goes with it to each new seat, at this party or the next. @param {View} view */
export function bringOwnPace({ you }) {
  if (!you || visitTo(page.code).pacedSeat === you.seat) return;
  const pace = recall("own-pace", /** @type {OwnPace} */ ("party"));
  const note = () => noteVisit(page.code, { pacedSeat: you.seat });
  if (pace === "party" || you.own_pace) return note();
  if (bringing) return;
  bringing = true;
  send({ type: "set_own_pace", pace }).then(() => (bringing = false));
}

/** @param {string | undefined} chosen */
export function ownPaceInline(chosen) {
  return (CHOICES.find((choice) => choice.key === chosen) || CHOICES[0]).inline;
}
