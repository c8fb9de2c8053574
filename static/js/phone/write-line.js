// A guest's own dare and question, which they write while they wait for the deal.

import { h } from "../lib/dom.js";
import { latest, send } from "../lib/party.js";
import { openSheet } from "../lib/sheet.js";
import { state } from "../lib/state.js";
import { hideToast } from "../lib/toast.js";
import { t } from "../lib/words.js";
import { button, iconButton, setting, textForm } from "../parts/controls.js";

/** @type {{deck: WriteLineCommand["deck"], title: string, label: string}[]} */
const KINDS = [
  { deck: "dares", title: t("Write a dare"), label: t("Your dare") },
  { deck: "questions", title: t("Write a question"), label: t("Who would…?") },
];

/** @param {View} view */
export function writeLineButton({ you, rules }) {
  const [first] = KINDS.filter(({ deck }) => rules.lines.includes(deck));
  return you && first && button(first.title, openWriting, { key: "write" });
}

/** The deal closes it, unless something has been typed. */
function openWriting() {
  const own = { hasTyped: false };
  const follow = () =>
    (own.hasTyped = own.hasTyped || KINDS.some(({ deck }) => state.drafts[`your ${deck}`]));
  const body = () => (own.hasTyped || latest().phase !== "playing") && forms(latest());
  openSheet({ title: t("Dares and questions"), body, own, follow });
}

/** @param {View} view */
function forms({ you, rules }) {
  if (!you) return null;
  const rows = KINDS.filter(({ deck }) => rules.lines.includes(deck)).map(({ deck, title, label }) => {
    const write = async (/** @type {string} */ text) => {
      hideToast();
      const { ok } = await send({ type: "write_line", deck, text });
      if (ok) delete state.drafts[`your ${deck}`];
      return ok;
    };
    const written = you.written && you.written[deck];
    const remove =
      written && iconButton("close", t("Delete {name}", { name: written.text }), () => write(""));
    return [
      h("h3.eyebrow", null, title),
      written
        ? setting(
            written.text,
            written.waits ? t("The host has to approve it first.") : t("It's in the deck."),
            remove,
            deck,
          )
        : textForm({ id: deck, label, action: t("Add"), draft: `your ${deck}` }, write),
    ];
  });
  return [h("p.muted", null, t("Anyone may get it, even you. Until then, only the host can read it.")), rows];
}
