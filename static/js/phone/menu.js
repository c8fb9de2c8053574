// A player's own choices. Nobody else's screen shows their pace or their sips.

import { renameForm } from "../host/players.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { latest, send } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { closeAllSheets, confirmFirst, openSheet } from "../lib/sheet.js";
import { recall, remember } from "../lib/storage.js";
import { holdsCards } from "../lib/traits.js";
import { counted } from "../lib/words.js";
import { button, mainButton, switchSetting } from "../parts/controls.js";
import { addressAndCode, qrCode } from "../parts/invite.js";
import { ownPaceChoice } from "../parts/own-pace.js";
import { seatOf } from "../parts/seat.js";
import { rejoin } from "./join.js";

export function openMenu() {
  openSheet({ title: "You", body: () => menuBody(latest()) });
}

export function openInvite() {
  const tv = h("small", null, `For a TV, open ${location.host}/tv/${page.code}`);
  openSheet({ title: "Invite", body: () => h("div.invite.stack", null, qrCode(), addressAndCode(), tv) });
}

/** @param {You} you */
export function ownSips({ sips, finishes, passed_sips }) {
  const asked = counted(sips, "sip") + (finishes ? ` and ${counted(finishes, "whole drink")}` : "");
  return `Asked of you tonight: ${asked}${passed_sips ? `, of which you passed ${passed_sips}` : ""}. Only you see this.`;
}

/** @param {View} view */
function menuBody(view) {
  const { you } = view;
  const me = you && seatOf(view, you.seat);
  if (!you || !me) return [mainButton("Take a seat", takeSeat), button("Invite someone", openInvite)];
  return [
    (view.rules.drinks || you.sips > 0) && [
      h("h3.eyebrow", null, "Your pace"),
      ownPaceChoice(you.own_pace),
      h("small", null, ownSips(you)),
    ],
    switchSetting("Sit out", "Take a break. You can come back at any time.", Boolean(me.sitting_out), (on) =>
      send({ type: "sit_out", on }),
    ),
    holdsCards(view) &&
      switchSetting("Bot stands in", "It plays your hand until you are back.", Boolean(me.stand_in), (on) =>
        send({ type: "stand_in", on }),
      ),
    preference("chime", "Chime on your turn"),
    "vibrate" in navigator && preference("buzz", "Buzz on your turn"),
    renameForm(me),
    h(
      "div.row",
      null,
      button("Invite someone", openInvite),
      button("Leave", askToLeave, { class: { "button--danger": true } }),
    ),
  ];
}

/** @param {string} name @param {string} label */
function preference(name, label) {
  return switchSetting(label, "", recall(name, true), (on) => {
    remember(name, on);
    redraw();
  });
}

function takeSeat() {
  closeAllSheets();
  rejoin({ key: undefined, seatless: false });
}

function askToLeave() {
  const explanation = () => h("p", null, "Your seat and cards go. For a break, sit out instead.");
  confirmFirst("Leave the party?", explanation, "Leave", () => send({ type: "leave" }));
}
