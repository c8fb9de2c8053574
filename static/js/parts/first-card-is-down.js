import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { cardFace } from "./card.js";

/** The camera has seen the next round begin before anyone has tapped for it. @param {View} view */
export function firstCardIsDown({ camera, night_over }) {
  if (!camera || !camera.next_first_card || night_over) return null;
  return h(
    "p.first-card",
    { role: "status" },
    cardFace(camera.next_first_card),
    h("span", null, t("The first card is down. Tap “Next round”.")),
  );
}
