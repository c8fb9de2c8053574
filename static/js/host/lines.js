// What a party's dares and questions are drawn from: our tone, the guests' lines, and the rule set's own.

import { h } from "../lib/dom.js";
import { hostCatalog } from "../lib/page.js";
import { latest, send, trySending } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { plural, t } from "../lib/words.js";
import { button, iconButton, mainButton, setting, switchSetting, tiles } from "../parts/controls.js";
import { icon } from "../parts/icon.js";
import { changeSettings } from "./settings.js";

/** @typedef {Exclude<keyof OwnLines, "replace">} Kind */

/** @type {Partial<Record<Kind, string>>} What is typed and not saved outlasts a sheet that was closed by mistake. */
const drafts = {};

export function openLines() {
  const body = () => {
    const { host } = latest();
    if (!host) return null;
    const { tone, lines } = host.settings.rules;
    const hasOwn = hostCatalog.line_kinds.some(([kind]) => kind in lines);
    return [
      tiles(t("Dares and questions"), hostCatalog.tones, tone, (chosen) => changeSettings({ tone: chosen })),
      // They are folded away, since this may be on the TV.
      host.written.length > 0 &&
        h(
          "details",
          null,
          h("summary.button", null, t("From your guests"), icon("down")),
          host.written.map(guestsLine),
        ),
      h("h3.eyebrow", null, t("Your own")),
      hostCatalog.line_kinds.map(([kind, label]) => ownLines(/** @type {Kind} */ (kind), label, lines)),
      hasOwn &&
        switchSetting(
          t("Only your own"),
          t("Ours are left out wherever you have some."),
          Boolean(lines.replace),
          (replace) => changeSettings({ lines: { ...lines, replace } }),
          "replace",
        ),
    ];
  };
  openSheet({ title: t("Dares and questions"), body });
}

/** @param {WrittenLine} line */
function guestsLine({ seat, name, deck, text }) {
  const remove = () => send({ type: "write_line", deck, target: seat });
  return setting(
    text,
    name,
    iconButton("close", t("Delete {name}", { name: text }), remove),
    `${seat} ${deck}`,
  );
}

/** @param {Kind} kind @param {string} label @param {OwnLines} lines */
function ownLines(kind, label, lines) {
  const count = (lines[kind] || []).length;
  const edit = button(t("Edit"), () => editLines(kind, label), { "aria-label": label });
  return setting(label, count > 0 && plural("{count} line", "{count} lines", count), edit, kind);
}

/** @param {Kind} kind @param {string} title */
function editLines(kind, title) {
  let [fault, isOpen] = ["", true];
  const saved = () => {
    const { host } = latest();
    return host ? host.settings.rules.lines : {};
  };
  const typed = () => (kind in drafts ? String(drafts[kind]) : (saved()[kind] || []).join("\n"));
  const type = (/** @type {string} */ text) => {
    [drafts[kind], fault] = [text, ""];
    redraw();
  };
  const save = async () => {
    // The socket would drop so large a message, with no answer.
    if (new Blob([typed()]).size > hostCatalog.limits.bytes) {
      fault = t("That is over {size} KB. Keep fewer lines.", { size: hostCatalog.limits.bytes / 1024 });
      return redraw();
    }
    const { ok, message = "" } = await trySending({
      type: "change_settings",
      lines: { ...saved(), [kind]: typed() },
    });
    fault = message;
    if (ok) delete drafts[kind];
    if (ok && isOpen) close();
    redraw();
  };
  const close = () => {
    isOpen = false;
    closeSheet();
  };
  const addFile = (/** @type {string} */ text) => type([typed(), text].filter(Boolean).join("\n"));
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => type(target.value);
  const body = () =>
    latest().host && [
      h(
        "p.muted",
        null,
        kind === "pairs" ? t("One to a line, like “Cats / Dogs”.") : t("Type or paste them, one to a line."),
      ),
      h("textarea.field.lines", { "aria-label": title, value: typed(), oninput, dir: "auto" }),
      fault && h("p.warning", { role: "alert" }, fault),
      h(
        "div.sheet__foot",
        null,
        h(
          "div.row",
          null,
          button(t("From a file"), () => pickText(addFile)),
          mainButton(t("Save"), save),
        ),
      ),
    ];
  openSheet({ title, body });
}

/** A reader, unlike `file.text()`, also takes the UTF-16 that Notepad can save. @param {(text: string) => void} use */
function pickText(use) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: "text/plain" });
  const reader = new FileReader();
  reader.onload = () => use(String(reader.result));
  input.onchange = () => input.files && input.files[0] && reader.readAsText(input.files[0]);
  input.click();
}
