import { openHostPanel } from "../host/panel.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { iconButton } from "../parts/controls.js";
import { icon } from "../parts/icon.js";
import { avatar, seatOf } from "../parts/seat.js";
import { canCallOut, openCallOut } from "./call-out.js";
import { openMenu } from "./menu.js";
import { askAboutRules, priceOfAsking } from "./rules.js";

/** @param {View} view */
export function header(view) {
  const me = view.you && seatOf(view, view.you.seat);
  const price = priceOfAsking(view);
  return h(
    "header.phone__header",
    null,
    h("button.button.me", { onclick: openMenu, "aria-label": t("Menu") }, avatar(me), icon("menu")),
    h(
      "button.button.ask",
      { onclick: () => askAboutRules(view) },
      t("Ask about the rules"),
      price && h("small", null, t("costs {price}", { price })),
    ),
    canCallOut(view) && iconButton("shout", t("Call someone out"), openCallOut, { key: "call-out" }),
    view.host && iconButton("crown", t("Host controls"), () => openHostPanel(), { key: "host" }),
  );
}
