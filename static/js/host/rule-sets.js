import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { catalog } from "../lib/page.js";
import { send } from "../lib/party.js";
import { confirmFirst, openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { plural, t } from "../lib/words.js";
import { button, iconButton, setting, textForm, tiles } from "../parts/controls.js";
import { changeSettings, withAdults } from "./settings.js";
import { deleteSet, isPreset, savedSets, saveSet } from "./shelf.js";

/** @param {ViewAsHost} view */
export function ruleSetsTab(view) {
  const { rules } = view.host.settings;
  const preset = catalog.presets.find(({ rule_set }) => rule_set.name === rules.name);
  const usePreset = (/** @type {string} */ key) =>
    catalog.presets.filter((each) => each.key === key).forEach((each) => replace(rules, each.rule_set));
  return [
    h("h3.eyebrow", null, t("Presets")),
    tiles(t("Presets"), catalog.presets, preset ? preset.key : "", usePreset),
    h("h3.eyebrow", null, t("Saved in this browser")),
    savedSets().map((saved) => savedRow(rules, saved)),
    textForm(
      { id: "set-name", label: t("Name these rules"), action: t("Save"), longest: catalog.limits.set_name },
      (name) => save(rules, name),
    ),
    h("h3.eyebrow", null, t("Files")),
    h(
      "div.row",
      null,
      button(t("Export"), () => exportSet(rules)),
      button(t("Import"), () => pickFile(rules)),
    ),
  ];
}

/** @param {RuleSet} current @param {RuleSet} saved */
function savedRow(current, saved) {
  const remove = () =>
    confirmFirst(
      t("Delete “{name}”?", { name: saved.name }),
      () => h("p", null, t("This party keeps its rules.")),
      t("Delete"),
      () => deleteSet(saved.name),
    );
  const buttons = h(
    "div.row",
    null,
    button(saved.name === current.name ? t("In use") : t("Use"), () => replace(current, saved)),
    iconButton("close", t("Delete {name}", { name: saved.name }), remove),
  );
  return setting(
    saved.name,
    plural("{count} drinking rule", "{count} drinking rules", saved.drinking_rules.length),
    buttons,
    saved.name,
  );
}

/** @param {RuleSet} current @param {RuleSet} rules */
function replace(current, rules) {
  const load = () => withAdults(rules.drinking_rules, () => send({ type: "load_rules", rules }));
  // Only an unnamed set has changes that exist nowhere else.
  if (current.name) return load();
  const warning = () => h("p", null, t("Your changes to the present rules aren't saved under a name."));
  confirmFirst(t("Replace the rules?"), warning, t("Replace"), load);
}

/** @param {RuleSet} rules @param {string} typed */
async function save(rules, typed) {
  const name = typed.trim().replace(/\s+/g, " ");
  if (!name || isPreset(name)) {
    toast(name ? t("“{name}” is a preset. Pick another name.", { name }) : t("Type a name first."));
    return false;
  }
  toast(
    saveSet({ ...rules, name })
      ? t("Saved as “{name}”.", { name })
      : t("This browser won't store it. Use Export instead."),
  );
  return (await changeSettings({ name })).ok;
}

/** @param {RuleSet} rules */
function exportSet(rules) {
  const name = rules.name.replace(/[\\:*?"<>|]|\//g, "") || "partyuno-rules";
  download(new Blob([`${JSON.stringify(rules, null, 2)}\n`], { type: "application/json" }), `${name}.json`);
}

/** @param {RuleSet} current */
function pickFile(current) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = async () => {
    const [file] = input.files || [];
    try {
      // One byte over the limit is enough for the server to refuse it.
      replace(current, await post("rule-sets", file.slice(0, catalog.limits.bytes + 1)));
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      openSheet({
        title: t("That file can't be used"),
        body: () => [h("p", null, message), h("small", null, t("Nothing has changed."))],
      });
    }
  };
  input.click();
}
