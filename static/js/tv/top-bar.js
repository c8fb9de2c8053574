import { openHostPanel } from "../host/panel.js";
import { h } from "../lib/dom.js";
import { send } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { soundIsUnlocked } from "../lib/sound.js";
import { recall, remember } from "../lib/storage.js";
import { holdsCards } from "../lib/traits.js";
import { button, iconButton, mainButton } from "../parts/controls.js";
import { icon, sprite } from "../parts/icon.js";
import { askRoundEnd } from "../parts/round-end.js";
import { countdown } from "../parts/timer.js";
import { hasVoices, say } from "./announcer.js";

/** @param {View} view */
export function topBar(view) {
  const round =
    view.round > 0 && h("p.top-bar__round", null, `Round ${view.round}`, countdown(view, view.round_timer));
  return h(
    "header.top-bar",
    null,
    h("p.logo", null, sprite("shape-wild", "shape"), "partyuno"),
    round,
    h("div.top-bar__controls", null, view.host && hostButtons(view), soundButtons()),
  );
}

/** @param {View} view */
function hostButtons(view) {
  const paused = Boolean(view.paused);
  const inPlay = view.phase === "playing" && [
    holdsCards(view)
      ? button("Skip turn", () => send({ type: "skip", target: view.turn || "" }), { key: "skip" })
      : button("Round over", () => askRoundEnd(), { key: "end" }),
    (paused ? mainButton : button)(paused ? "Resume" : "Pause", () => send({ type: "pause", on: !paused }), {
      key: "pause",
    }),
  ];
  return [
    inPlay,
    view.phase !== "lobby" && button("Drinks", () => openHostPanel("Drinks"), { key: "drinks" }),
    button([icon("crown"), "Host controls"], () => openHostPanel(), { key: "host" }),
  ];
}

function soundButtons() {
  const sounding = recall("sound", true) && soundIsUnlocked();
  const speaking = recall("voice", false);
  /** @param {string} name @param {boolean} on */
  const set = (name, on) => {
    remember(name, on);
    if (name === "voice") say(on ? "The announcer is on." : "");
    redraw();
  };
  return [
    iconButton(sounding ? "sound" : "mute", "Sound", () => set("sound", !sounding), {
      key: "sound",
      "aria-pressed": sounding,
    }),
    hasVoices() &&
      iconButton("voice", "Announcer", () => set("voice", !speaking), {
        key: "voice",
        "aria-pressed": speaking,
      }),
  ];
}
