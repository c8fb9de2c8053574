// Getting the game going again while no host is connected.

import { send } from "../lib/party.js";
import { redraw, redrawAfter } from "../lib/redraw.js";
import { closeAllSheets } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { button, mainButton } from "../parts/controls.js";
import { isAgreedByYou, whoHasAgreed } from "../parts/proposal.js";
import { nameOf, seatOf } from "../parts/seat.js";
import { strip } from "./strip.js";

const PATIENCE_MS = 20000; // A phone is away whenever it is locked, and is usually back by then.

/** Who the table has been waiting for. It outlasts their turn, so that nobody waits twice. */
let waiting = { for: "", since: 0 };
let declined = "";

/** @param {View} view */
export function proposalStrip(view) {
  const { you, without_host: offers } = view;
  if (!you || !offers || (waiting.for !== "a host" && !isAway(view, waiting.for)))
    waiting = { for: "", since: 0 };
  if (!you || !offers) return null;
  const { host, skip } = offers;
  if (host && declined !== `${host.seat} ${view.round}`) return newHostStrip(view, host);
  if (skip) return (hasWaitedFor(skip.seat || "") || skip.agreed_by) && skipStrip(view, skip);
  const onlyAHostCanGoOn = view.phase === "lobby" || view.night_over || (view.paused && !view.paused_idle);
  return (
    onlyAHostCanGoOn &&
    hasWaitedFor("a host") &&
    strip("no-host", "dare", t("The host is away"), whoHasAgreed(view, {}), offerToHost(you))
  );
}

/** @param {You} you */
export function offerToHost(you) {
  const offer = () => send({ type: "make_host", target: you.seat, on: true }).then(closeAllSheets);
  return mainButton(t("I'll host"), offer, { key: "host" });
}

/** @param {View} view @param {string} id */
function isAway(view, id) {
  const seat = seatOf(view, id);
  return Boolean(seat && seat.away);
}

/** @param {string} whom */
function hasWaitedFor(whom) {
  if (waiting.for !== whom) waiting = { for: whom, since: Date.now() };
  const early = waiting.since + PATIENCE_MS - Date.now();
  if (early > 0) redrawAfter(early);
  return early <= 0;
}

/** @param {View} view @param {Proposal} proposal */
function skipStrip(view, proposal) {
  const target = proposal.seat || "";
  const agree = mainButton(t("Skip turn"), () => send({ type: "skip", target }));
  return strip(
    `skip ${view.you && view.you.step}`,
    "dare",
    t("{name} is away", { name: nameOf(view, target) }),
    whoHasAgreed(view, proposal),
    !isAgreedByYou(view, proposal) && agree,
  );
}

/** @param {View} view @param {Proposal} proposal */
function newHostStrip(view, proposal) {
  const target = proposal.seat || "";
  const decline = () => {
    declined = `${target} ${view.round}`;
    redraw();
  };
  const buttons = [
    button(t("No"), decline, { class: { strip__pass: true } }),
    mainButton(t("Yes"), () => send({ type: "make_host", target, on: true })),
  ];
  const isYours = isAgreedByYou(view, proposal);
  const title = t("{name} as host?", { name: nameOf(view, target) });
  return strip(
    `host ${target}`,
    "dare",
    title,
    isYours ? whoHasAgreed(view, proposal) : t("The host is away"),
    !isYours && buttons,
  );
}
