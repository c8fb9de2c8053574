import { h } from "../lib/dom.js";
import { send } from "../lib/party.js";
import { button, mainButton } from "../parts/controls.js";
import { nameOf } from "../parts/seat.js";

/** The newest request for a seat, for a host to answer. @param {View} view */
export function claimPrompt(view) {
  const [claim] = view.host ? view.host.claims : [];
  if (!claim) return null;
  const answer = (/** @type {boolean} */ approve) =>
    send({ type: "answer_claim", claim: claim.number, approve });
  const wants = claim.wants === "host" ? "to run the table as a host" : `${nameOf(view, claim.wants)}'s seat`;
  return h(
    "div.claim",
    { key: claim.number, role: "alert" },
    h("p", null, "A device showing ", h("b", null, claim.number), ` wants ${wants}.`),
    h(
      "div.row",
      null,
      button("Refuse", () => answer(false)),
      mainButton("Allow", () => answer(true)),
    ),
  );
}
