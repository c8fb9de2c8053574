// Sending a face, and showing the latest one in the header.

import { h } from "../lib/dom.js";
import { latest, sendReaction } from "../lib/party.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { change, isBefore, state } from "../lib/state.js";
import { toast } from "../lib/toast.js";
import { t } from "../lib/words.js";
import { faceArt, FACES, SHOWN_MS, wear } from "../parts/reactions.js";
import { isYou, seatButton, seatOf } from "../parts/seat.js";
import { isMyTurn } from "./glance.js";

export function openReactions() {
  const own = { target: /** @type {string | undefined} */ (undefined), wasMyTurn: true };
  const follow = () => (own.wasMyTurn = own.wasMyTurn && isMyTurn(latest()));
  const aim = (/** @type {string | undefined} */ target) => change(own, { target });
  const react = async (/** @type {Reaction["face"]} */ face) => {
    closeSheet();
    const { ok, message = "" } = await sendReaction({ face, target: own.target });
    if (!ok) toast(message);
  };
  const body = () => {
    const view = latest();
    // It must not keep anyone from their turn.
    if (!view.rules.reactions || (isMyTurn(view) && !own.wasMyTurn)) return null;
    const others = view.seats.filter(({ id }) => !isYou(view, id));
    const names = /** @type {Reaction["face"][]} */ (Object.keys(FACES));
    return [
      h(
        "div.chips",
        { role: "group", "aria-label": t("Who?") },
        h("button.chip", { "aria-pressed": !own.target, onclick: () => aim(undefined) }, t("Everyone")),
        others.map((seat) =>
          seatButton(seat, { "aria-pressed": seat.id === own.target, onclick: () => aim(seat.id) }),
        ),
      ),
      h(
        "div.sheet__foot",
        null,
        h(
          "div.reactions",
          null,
          names.map((face) => h("button", { onclick: () => react(face) }, faceArt(face))),
        ),
      ),
    ];
  };
  openSheet({ title: t("Send a face"), body, own, follow });
}

/** @param {Reaction} reaction */
export function hear(reaction) {
  wear(reaction);
  change(state, { reaction: { ...reaction, until: Date.now() + SHOWN_MS } });
}

/** Who sent it, the face, and at whom. @param {View} view */
export function latestReaction(view) {
  const shown = state.reaction;
  if (!shown || !isBefore(shown.until)) return null;
  const name = (/** @type {string | undefined} */ id) => {
    const seat = seatOf(view, id);
    return seat && h("bdi", null, seat.name);
  };
  const target = name(shown.target);
  return h(
    "span.reacted",
    { key: shown.until },
    faceArt(shown.face),
    h("span", null, name(shown.seat), target && h("span", null, "→ ", target)),
  );
}
