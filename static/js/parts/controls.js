// Switches, choices and menus. All but the menu are buttons, which a TV remote can press.

import { h } from "../lib/dom.js";
import { change, state } from "../lib/state.js";
import { plural } from "../lib/words.js";
import { icon } from "./icon.js";

/** @param {Content} label @param {() => unknown} onclick @param {Record<string, unknown>} [props] */
export function button(label, onclick, props) {
  return h("button.button", { type: "button", onclick, ...props }, label);
}

/** @param {Content} label @param {() => unknown} onclick @param {Record<string, unknown>} [props] */
export function mainButton(label, onclick, props) {
  return button(label, onclick, { class: { "button--main": true }, ...props });
}

/** @param {string} name @param {string} label @param {() => unknown} onclick @param {Record<string, unknown>} [props] */
export function iconButton(name, label, onclick, props) {
  return button(icon(name), onclick, {
    class: { "button--icon": true },
    "aria-label": label,
    title: label,
    ...props,
  });
}

/** @param {string} label @param {boolean} on @param {((on: boolean) => unknown) | null} set Null shows it only. */
export function toggle(label, on, set) {
  const props = { type: "button", role: "switch", "aria-checked": on, "aria-label": label, disabled: !set };
  return h(
    "button.switch",
    { ...props, onclick: () => set && set(!on) },
    h("span", null, on && icon("check")),
  );
}

/**
 * @template {RuleValue} T
 * @param {string} label @param {[T, string][]} options @param {T} chosen @param {(value: T) => unknown} choose
 */
export function segments(label, options, chosen, choose) {
  const buttons = options.map(([value, words]) =>
    h("button", { type: "button", "aria-pressed": value === chosen, onclick: () => choose(value) }, words),
  );
  return h("div.segments", { role: "group", "aria-label": label }, buttons);
}

/**
 * @template {RuleValue} T
 * @param {string} label @param {[T, string][]} options @param {T} chosen @param {(value: T) => unknown} choose
 * @param {string} [key] For one among others that come and go.
 */
export function menu(label, options, chosen, choose, key) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    choose(options[target.selectedIndex][0]);
  const items = options.map(([value, words]) => h("option", { key: value, value: String(value) }, words));
  return h("select.field", { key, "aria-label": label, value: String(chosen), onchange }, items);
}

/**
 * Choices that each need a line of help.
 * @template {string} Key
 * @param {string} label @param {Choice<Key>[]} choices @param {string} chosen @param {(key: Key) => unknown} choose
 */
export function tiles(label, choices, chosen, choose) {
  const buttons = choices.map((choice) =>
    h(
      "button.tile",
      {
        key: choice.key,
        type: "button",
        "aria-pressed": choice.key === chosen,
        onclick: () => choose(choice.key),
      },
      h("strong", null, choice.label, choice.key === chosen && icon("check")),
      choice.help && h("small", null, choice.help),
    ),
  );
  return h("div.tiles", { role: "group", "aria-label": label }, buttons);
}

/** @param {string} label @param {Content} help @param {Content} control @param {string} [key] For a row that comes and goes. */
export function setting(label, help, control, key) {
  return h("div.setting", { key }, settingWords(label, help), control);
}

/** @param {string} label @param {Content} help */
function settingWords(label, help) {
  return h("span.setting__words", null, h("strong", null, label), help && h("small", null, help));
}

/** @param {string} label @param {string} help @param {boolean} on @param {(on: boolean) => unknown} set @param {string} [key] */
export function switchSetting(label, help, on, set, key) {
  // A tap anywhere on a label presses the button inside it.
  return h("label.setting", { key }, settingWords(label, help), toggle(label, on, set));
}

/**
 * One field and its button.
 * @param {{id: string, label: string, action: string, value?: string, draft?: string, most?: number}} words
 * With a `draft`, what is typed is kept in the state under that name.
 * @param {(text: string) => Promise<boolean>} submit Resolves to whether the field can be emptied.
 */
export function textForm({ id, label, action, value = "", draft = "", most }, submit) {
  const onsubmit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (event.target).elements[0]);
    if (await submit(field.value)) field.value = "";
  };
  const { [draft]: typed = value } = state.drafts;
  const keep = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    change(state.drafts, { [draft]: target.value });
  const props = {
    name: id,
    "aria-label": label,
    placeholder: label,
    value: typed,
    oninput: draft ? keep : null,
    maxlength: most,
    autocomplete: "off",
    dir: "auto",
  };
  return h(
    "form.text-form",
    { key: id, onsubmit },
    h("input.field", props),
    h("button.button", null, action),
    most &&
      h(
        "small",
        null,
        plural("{count} letter left", "{count} letters left", Math.max(0, most - typed.length)),
      ),
  );
}
