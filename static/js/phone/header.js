import { claimButton } from "../host/claims.js";
import { h } from "../lib/dom.js";
import { isShared, mayReact } from "../lib/traits.js";
import { t } from "../lib/words.js";
import { iconButton } from "../parts/controls.js";
import { icon } from "../parts/icon.js";
import { avatar, yourSeat } from "../parts/seat.js";
import { askRoundEnd } from "../reports/round-end.js";
import { canCallOut, openCallOut } from "./call-out.js";
import { hostButton, latestReaction, openReactions } from "./on-demand.js";
import { drinksHaveTheStrip, knockOutQuestion } from "./knock-out.js";
import { openMenu } from "./menu.js";
import { pickButton } from "./picks.js";
import { askAboutRules } from "./rules.js";

/** @param {View} view */
export function header(view) {
  const me = yourSeat(view);
  return h(
    "header.phone__header",
    null,
    h("button.button.me", { onclick: openMenu, "aria-label": t("Menu") }, avatar(me), icon("menu")),
    pickButton(view) ||
      claimButton(view) ||
      tablesQuestion(view) ||
      h("button.button.ask", { onclick: askAboutRules }, latestReaction(view) || t("Ask about the rules")),
    mayReact(view) &&
      !isShared(view) &&
      iconButton("face", t("Send a face"), openReactions, {
        key: "react",
        class: { "button--icon": true, react: true },
      }),
    canCallOut(view) && iconButton("shout", t("Call someone out"), openCallOut, { key: "call-out" }),
    hostButton(view),
  );
}

/** The strip asks these, unless drinks have its place. @param {View} view */
function tablesQuestion(view) {
  if (!drinksHaveTheStrip(view)) return null;
  /** @param {string} title @param {() => void} onclick */
  const asking = (title, onclick) =>
    h("button.button.ask.ask--prompt", { key: title, onclick }, h("span.clamped", null, title));
  const out = knockOutQuestion(view);
  if (out) return asking(out.title, out.ask);
  return view.ending && view.ending.ask && asking(t("Is the round over?"), () => askRoundEnd());
}
