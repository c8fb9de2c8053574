// With no host connected, it takes two players to decide.

import { t } from "../lib/words.js";
import { isYou, nameOf } from "./seat.js";

/** @param {View} view @param {Offer} proposal */
export function whoHasAgreed(view, proposal) {
  if (proposal.is_yours_alone) return t("With no host here, you decide.");
  if (!proposal.agreed_by) return twoDecide();
  if (isYou(view, proposal.agreed_by)) return t("Now one more player has to agree.");
  return t("{name} agrees. Do you?", { name: nameOf(view, proposal.agreed_by) });
}

export function twoDecide() {
  return t("With no host here, two of you decide.");
}
