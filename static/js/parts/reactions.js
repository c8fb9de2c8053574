// The faces that anyone can send. One shows in place of a creature, so that it covers nothing.

import { h } from "../lib/dom.js";
import { change, state } from "../lib/state.js";
import { t } from "../lib/words.js";

export const SHOWN_MS = 2600;

const [INK, WHITE, RED, BLUE] = ["#150f2b", "#ffffff", "#e81e4d", "#2f9bff"];
const HEART = "c-22-14-9-29 0-18 9-11 22 4 0 18z";

/** @type {Record<Reaction["face"], {label: string, skin: string, lines: string, fills: [string, string][]}>} In a square of 100. */
export const FACES = {
  laugh: {
    label: t("Laugh"),
    skin: "#ffd027",
    lines: "M24 28l16 9-16 8M76 28l-16 9 16 8",
    fills: [
      [INK, "M22 56h56q-4 32-28 32T22 56z"],
      [RED, "M36 82q14-18 28 0-14 10-28 0z"],
    ],
  },
  love: {
    label: t("Love"),
    skin: "#ffb3d9",
    lines: "M32 66q18 18 36 0",
    fills: [[RED, `M31 52${HEART}M69 52${HEART}`]],
  },
  cool: {
    label: t("Cool"),
    skin: "#4fe08a",
    lines: "M10 34h80M38 74q20 6 32-8",
    fills: [[INK, "M16 34h31v10q0 13-15 13T16 44zM53 34h31v10q0 13-16 13T53 44z"]],
  },
  shock: {
    label: t("Shock"),
    skin: "#c9b3ff",
    lines: "M33 37v1M67 37v1",
    fills: [
      [WHITE, "M19 37a14 14 0 1 0 28 0 14 14 0 1 0-28 0M53 37a14 14 0 1 0 28 0 14 14 0 1 0-28 0"],
      [INK, "M39 72a11 15 0 1 0 22 0 11 15 0 1 0-22 0"],
    ],
  },
  cry: {
    label: t("Tears"),
    skin: "#bfe8ff",
    lines: "M20 40q11 7 22-4M80 40q-11 7-22-4M40 78q10-16 20 0",
    fills: [[BLUE, "M21 44h12v50H21zM67 44h12v50H67z"]],
  },
  angry: {
    label: t("Rage"),
    skin: "#ff6b5a",
    lines: "M20 26l23 13M80 26 57 39M34 47v2M66 47v2M28 62h44v17H28zM43 62v17M57 62v17",
    fills: [[WHITE, "M28 62h44v17H28z"]],
  },
};

/** @param {Reaction["face"]} name */
export function faceArt(name) {
  const { label, skin, lines, fills } = FACES[name];
  const pen = {
    fill: "none",
    stroke: INK,
    "stroke-width": 7,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return h(
    "svg.avatar.reaction.pops",
    { key: name, viewBox: "0 0 100 100", role: "img", "aria-label": label },
    h("rect", { x: 3, y: 3, width: 94, height: 94, rx: 34, fill: skin }),
    fills.map(([fill, d]) => h("path", { d, fill })),
    h("path", { d: lines, ...pen }),
  );
}

/** Its target wears it. One for the whole table is worn by its sender. @param {Reaction} reaction */
export function wear({ face, target, seat }) {
  const wearer = target || seat;
  if (wearer) change(state.faces, { [wearer]: { art: faceArt(face), until: Date.now() + SHOWN_MS } });
}
