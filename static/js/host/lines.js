// What a party's dares and questions are drawn from: our tone, the guests' lines, and the rule set's own.

import { h } from "../lib/dom.js";
import { hostCatalog } from "../lib/page.js";
import { latest, send } from "../lib/party.js";
import { openSheet } from "../lib/sheet.js";
import { guardedOnChange } from "../lib/taps.js";
import { toast } from "../lib/toast.js";
import { plural, t } from "../lib/words.js";
import { button, iconButton, setting, switchSetting, tiles } from "../parts/controls.js";
import { icon } from "../parts/icon.js";
import { openOwnLines } from "./own-lines.js";
import { changeLines } from "./party-lines.js";
import { changeSettings } from "./settings.js";

export function openLines() {
  const body = () => {
    const { host } = latest();
    if (!host) return null;
    const { rules, lines } = host.settings;
    return [
      tiles(t("Dares and questions"), hostCatalog.tones, rules.tone, (tone) => changeSettings({ tone })),
      whatWaits(host),
      // They are folded away, since this may be on the TV.
      host.written.length > 0 &&
        h(
          "details",
          null,
          h("summary.button", null, t("From your guests"), icon("down")),
          host.written.map(guestsLine),
        ),
      h("h3.eyebrow", null, t("Your own")),
      hostCatalog.line_kinds.map(([kind, label]) =>
        kindRow(/** @type {LineKind} */ (kind), label, lines.counts[kind]),
      ),
      Object.values(lines.counts).some(Boolean) &&
        switchSetting(
          t("Only your own"),
          t("Ours are left out wherever you have some."),
          lines.replace,
          (replace) => changeLines({ replace }).catch(({ message }) => toast(message)),
          "replace",
        ),
    ];
  };
  openSheet({ title: t("Dares and questions"), body });
}

/** @param {HostView} host */
export function whatWaits({ written }) {
  const count = written.filter(({ waits }) => waits).length;
  const words = plural(
    "{count} line from a guest waits for your approval.",
    "{count} lines from guests wait for your approval.",
    count,
  );
  return count > 0 && h("p.note", null, words);
}

/** @param {WrittenLine} line */
function guestsLine({ seat, name, deck, text, waits }) {
  const remove = () => send({ type: "write_line", deck, target: seat });
  // An approved line keeps its button, so that a second tap lands on nothing else.
  const approve = button(
    waits ? t("Approve") : icon("check"),
    () => send({ type: "approve_line", target: seat, deck, text }),
    { disabled: !waits, "aria-label": waits ? t("Approve “{words}”", { words: text }) : t("Approved") },
  );
  const buttons = h(
    "div.row",
    // A guest can rewrite a line just as the host taps.
    guardedOnChange(`line ${seat} ${deck}`, text),
    !latest().rules.drinks && approve,
    iconButton("close", t("Delete {name}", { name: text }), remove),
  );
  return setting(text, name, buttons, `${seat} ${deck}`);
}

/** @param {LineKind} kind @param {string} label @param {number} count */
function kindRow(kind, label, count) {
  const edit = button(count ? t("Edit") : t("Add"), () => openOwnLines(kind, label), { "aria-label": label });
  return setting(label, count > 0 && plural("{count} line", "{count} lines", count), edit, kind);
}
