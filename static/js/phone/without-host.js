// Getting the game going again while the hosts are away.

import { send } from "../lib/party.js";
import { closeAllSheets } from "../lib/sheet.js";
import { change, state } from "../lib/state.js";
import { t } from "../lib/words.js";
import { button, mainButton } from "../parts/controls.js";
import { twoDecide, whoHasAgreed } from "../parts/proposal.js";
import { isYou, nameOf } from "../parts/seat.js";
import { strip } from "./strip.js";

/** @param {View} view */
export function proposalStrip(view) {
  const { you, without_host: offers } = view;
  if (!you || !offers) return null;
  const { host, skip } = offers;
  if (host && state.hostDeclined !== `${host.seat} ${view.round}`) return newHostStrip(view, host);
  if (skip) return skipStrip(view, skip);
  const onlyAHostCanGoOn = view.phase === "lobby" || view.night_over || (view.paused && !view.paused_idle);
  const offer = offerToHost(view);
  return onlyAHostCanGoOn && strip("no-host", "dare", t("The host is away"), offer ? twoDecide() : "", offer);
}

/** Only where a second player is there to agree. @param {View} view */
export function offerToHost({ you, without_host }) {
  if (!you || !without_host || !without_host.may_host) return null;
  const offer = () => send({ type: "make_host", target: you.seat, on: true }).then(closeAllSheets);
  return mainButton(t("I'll host"), offer, { key: "host" });
}

/** @param {View} view @param {Offer} proposal */
function skipStrip(view, proposal) {
  const target = proposal.seat;
  const agree = mainButton(t("Skip turn"), () => send({ type: "skip", target }));
  return strip(
    `skip ${view.you && view.you.step}`,
    "dare",
    t("{name} is away", { name: nameOf(view, target) }),
    whoHasAgreed(view, proposal),
    !isYou(view, proposal.agreed_by) && agree,
  );
}

/** @param {View} view @param {Offer} proposal */
function newHostStrip(view, proposal) {
  const target = proposal.seat;
  const decline = () => change(state, { hostDeclined: `${target} ${view.round}` });
  const buttons = [
    button(t("No"), decline, { class: { strip__pass: true } }),
    mainButton(t("Yes"), () => send({ type: "make_host", target, on: true })),
  ];
  const isYours = isYou(view, proposal.agreed_by);
  const title = t("{name} as host?", { name: nameOf(view, target) });
  return strip(
    `host ${target}`,
    "dare",
    title,
    isYours ? whoHasAgreed(view, proposal) : t("The host is away"),
    !isYours && buttons,
  );
}
