// Getting the game going again while no host is connected.

import { send } from "../lib/party.js";
import { redrawAfter } from "../lib/redraw.js";
import { t } from "../lib/words.js";
import { mainButton } from "../parts/controls.js";
import { isAgreedByYou, whoHasAgreed } from "../parts/proposal.js";
import { nameOf } from "../parts/seat.js";
import { strip } from "./strip.js";

const PATIENCE_MS = 20000; // A phone is away whenever it is locked, and is usually back by then.

let waiting = { for: "", since: 0 };

/** @param {View} view */
export function proposalStrip(view) {
  const { skip, play_on } = view.without_host || {};
  const proposal = play_on || skip;
  const subject = proposal && view.you ? `${Boolean(play_on)} ${view.you.step}` : "";
  if (subject !== waiting.for) waiting = { for: subject, since: Date.now() };
  if (!proposal) return null;
  const early = waiting.since + PATIENCE_MS - Date.now();
  if (early > 0 && !proposal.agreed_by) return void redrawAfter(early);
  const target = view.turn || "";
  const agree = play_on
    ? mainButton(t("Play on"), () => send({ type: "play_on" }))
    : mainButton(t("Skip turn"), () => send({ type: "skip", target }));
  return strip(
    `proposal ${subject}`,
    "dare",
    play_on ? t("Paused") : t("{name} is away", { name: nameOf(view, target) }),
    whoHasAgreed(view, proposal),
    !isAgreedByYou(view, proposal) && agree,
  );
}
