// Whatever throws away a hand, a round or the host's controls says so first.

import { h } from "../lib/dom.js";
import { latest, send } from "../lib/party.js";
import { closeSheet, confirmFirst } from "../lib/sheet.js";
import { holdsCards } from "../lib/traits.js";
import { t } from "../lib/words.js";
import { button } from "../parts/controls.js";
import { isYou, playersOf } from "../parts/seat.js";

/** @param {View} view @param {Seat} seat @param {boolean} on */
export function sitOut(view, seat, on) {
  const run = () => send({ type: "sit_out", target: seat.id, on });
  const losesHand = holdsCards(view) && view.phase === "playing" && !seat.out;
  if (!on || !(losesHand || endsTheRound(view, seat))) return void run();
  const standIn = () => send({ type: "stand_in", target: seat.id, on: true }).then(closeSheet);
  const explanation = () => [
    losesHand &&
      h("p", null, t("The hand goes back into the deck, and the next one comes with the next round.")),
    endsTheRound(latest(), seat) && roundWarning(),
    losesHand && seat.kind !== "bot" && button(t("Keep the hand: let a bot play it"), standIn),
  ];
  confirmFirst(t("Sit out?"), explanation, t("Sit out"), run);
}

/** @param {View} view @param {Seat} seat @param {boolean} on */
export function makeHost(view, seat, on) {
  const run = () => send({ type: "make_host", target: seat.id, on });
  if (on || !isYou(view, seat.id)) return void run();
  const explanation = () => [
    h("p", null, t("This phone loses the host's controls.")),
    successorNote(latest(), seat),
  ];
  confirmFirst(t("Stop being a host?"), explanation, t("Stop hosting"), run);
}

/** When this seat leaves. @param {View} view @param {Seat} seat */
export function whatElseGoes(view, seat) {
  return [endsTheRound(view, seat) && roundWarning(), successorNote(view, seat)];
}

/** @param {View} view @param {Seat} seat */
function endsTheRound(view, seat) {
  return view.phase === "playing" && !seat.out && playersOf(view).length === 2;
}

function roundWarning() {
  return h("p.warning", null, t("With one player left, this round ends with no winner."));
}

/** @param {View} view @param {Seat} seat */
function successorNote(view, seat) {
  const isOnlyHost = seat.host && !view.seats.some((other) => other.host && other.id !== seat.id);
  return (
    isOnlyHost && h("p", null, t("If no other screen has the host's controls, another player gets them."))
  );
}
