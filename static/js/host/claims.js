import { h } from "../lib/dom.js";
import { send } from "../lib/party.js";
import { rich, t } from "../lib/words.js";
import { button, mainButton } from "../parts/controls.js";
import { nameOf } from "../parts/seat.js";

/** The newest request for a seat, for a host to answer. @param {View} view */
export function claimPrompt(view) {
  const [claim] = view.host ? view.host.claims : [];
  if (!claim) return null;
  const answer = (/** @type {boolean} */ approve) =>
    send({ type: "answer_claim", claim: claim.number, approve });
  const number = h("b", null, claim.number);
  const request =
    claim.wants === "host"
      ? rich("A device showing {number} wants to run the table as a host.", { number })
      : rich("A device showing {number} wants {name}'s seat.", { number, name: nameOf(view, claim.wants) });
  return h(
    "div.claim",
    { key: claim.number, role: "alert" },
    h("p", null, request),
    h(
      "div.row",
      null,
      button(t("Refuse"), () => answer(false)),
      mainButton(t("Allow"), () => answer(true)),
    ),
  );
}
