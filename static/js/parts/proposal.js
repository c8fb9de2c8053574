// With no host connected, it takes two players to decide.

import { t } from "../lib/words.js";
import { nameOf } from "./seat.js";

/** @param {View} view @param {Offer} proposal */
export function isAgreedByYou({ you }, { agreed_by }) {
  return Boolean(you && you.seat === agreed_by);
}

/** @param {View} view @param {Offer} proposal */
export function whoHasAgreed(view, proposal) {
  if (proposal.is_yours_alone) return t("With no host here, you decide.");
  if (!proposal.agreed_by) return twoDecide();
  if (isAgreedByYou(view, proposal)) return t("Now one more player has to agree.");
  return t("{name} agrees. Do you?", { name: nameOf(view, proposal.agreed_by) });
}

export function twoDecide() {
  return t("With no host here, two of you decide.");
}
